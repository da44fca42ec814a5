// The dependency rule of docs/architecture.md, read off the #include lines.
#include <gtest/gtest.h>

#include <map>
#include <set>

#include "core/strings.h"
#include "support/files.h"

namespace kavics::test {
namespace {

// "games/queen/model/rules.h" is in the layer "model". A game's course is one layer with its view.
std::string layer_of(const std::string& path) {
  const auto parts = split(path, '/');
  if (parts[0] == "games") return parts[2] == "model" ? "model" : "view";
  return std::string(path.starts_with("gfx/gl/") ? "gl" : parts[0]);
}

bool may_include(const std::string& file, const std::string& header, bool is_ours) {
  static const std::map<std::string, std::set<std::string>> allowed{
      {"core", {}},
      {"maths", {"core"}},
      {"impartial", {"core", "maths"}},
      {"model", {"core", "maths", "impartial"}},
      {"store", {"core"}},
      {"text", {"core"}},
      {"gfx", {"core"}},
      {"gl", {"core", "gfx"}},
      {"ui", {"core", "store", "text", "gfx"}},
      {"play", {"core", "store", "gfx", "ui"}},
      {"course", {"core", "store", "gfx", "ui", "play"}},
      {"duel", {"core", "store", "maths", "impartial", "gfx", "ui", "play", "course"}},
      {"view", {"core", "store", "maths", "impartial", "gfx", "ui", "play", "course", "duel", "model"}},
      {"app", {"core", "store", "text", "gfx", "ui", "play", "course"}},
      {"platform", {"core", "store", "gfx", "gl", "ui", "app"}},
  };
  const std::string layer = layer_of(file);
  if (!is_ours) {
    if (header.starts_with("imgui")) return layer == "gfx" || layer == "gl";
    if (header.starts_with("GL")) return layer == "gl" || layer == "platform";
    return layer == "platform" || !(header.starts_with("SDL") || header.starts_with("emscripten"));
  }
  if (file == "app/games.cpp" && header.ends_with("/view/game.h")) return true;
  const bool crosses_games = file.starts_with("games/") && header.starts_with("games/") &&
                             split(file, '/')[1] != split(header, '/')[1];
  return !crosses_games && (layer_of(header) == layer || allowed.at(layer).contains(layer_of(header)));
}

TEST(Layers, TheRuleRefusesWhatItShould) {
  EXPECT_FALSE(may_include("games/queen/model/rules.h", "ui/ui.h", true));
  EXPECT_FALSE(may_include("games/queen/view/board.h", "games/coins/model/table.h", true));
  EXPECT_FALSE(may_include("ui/ui.h", "SDL.h", false));
  EXPECT_FALSE(may_include("games/queen/view/board.h", "GLES2/gl2.h", false));
}

TEST(Layers, EveryIncludeKeepsTheRule) {
  int includes = 0;
  for (const std::string& path : files_under("src")) {
    const std::string file = path.substr(std::string(KAVICS_ROOT "/src/").size());
    const std::string source = read_file(path);
    for (const std::string_view line : split(source, '\n')) {
      if (!line.starts_with("#include ")) continue;
      ++includes;
      const std::string header(line.substr(10, line.find_first_of("\">", 10) - 10));
      EXPECT_TRUE(may_include(file, header, line[9] == '"')) << file << " includes " << header;
    }
  }
  EXPECT_GT(includes, 100);
}

}  // namespace
}  // namespace kavics::test
