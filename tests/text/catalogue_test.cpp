#include "text/catalogue.h"

#include <gtest/gtest.h>

#include <map>
#include <set>

#include "support/files.h"
#include "support/player.h"

namespace kavics::test {
namespace {

// Each key with the names of its placeholders. A singular form may spell its number out, so it is left out.
std::map<std::string, std::set<std::string>> placeholders_by_key(const std::string& language) {
  std::map<std::string, std::set<std::string>> keys;
  const std::string source = catalogue_source(language);
  for (const std::string_view line : split(source, '\n')) {
    if (line.empty() || line.starts_with('#')) continue;
    const std::string key(trimmed(line.substr(0, line.find('='))));
    EXPECT_NE(line.find(" = "), line.npos) << line;
    EXPECT_FALSE(keys.contains(key)) << key << " stands twice in " << language;
    if (key.ends_with(".one")) continue;
    std::set<std::string>& names = keys[key];
    for (size_t open = line.find('{'); open != line.npos; open = line.find('{', open + 1)) {
      names.emplace(line.substr(open + 1, line.find('}', open) - open - 1));
    }
  }
  return keys;
}

TEST(Catalogue, EveryLanguageHasTheSameKeysAndPlaceholders) {
  const auto english = placeholders_by_key("en");
  for (const std::string_view language : kLanguages) {
    auto keys = placeholders_by_key(std::string(language));
    for (const auto& [key, names] : english) {
      EXPECT_TRUE(keys.contains(key)) << language << " lacks " << key;
      EXPECT_EQ(keys[key], names) << language << ": " << key;
      keys.erase(key);
    }
    for (const auto& [key, names] : keys) ADD_FAILURE() << "only " << language << " has " << key;
  }
}

TEST(Catalogue, EveryKeyThatTheCodeSpellsOutExists) {
  const Catalogue english(catalogue_source("en"));
  for (const std::string& path : files_under("src")) {
    const std::string source = read_file(path);
    for (const std::string call : {"ui.say(\"", "ui_.say(\"", "Phrase(\""}) {
      for (size_t at = source.find(call); at != source.npos; at = source.find(call, at + 1)) {
        const size_t begin = at + call.size();
        const std::string key = source.substr(begin, source.find('"', begin) - begin);
        EXPECT_TRUE(english.has(key)) << key << " in " << path;
      }
    }
  }
}

TEST(Catalogue, TheFontHasEveryLetter) {
  Player player;
  for (const std::string_view language : kLanguages) {
    const std::string source = catalogue_source(std::string(language));
    for (const std::string_view line : split(source, '\n')) {
      EXPECT_TRUE(line.starts_with('#') || player.app().ui().paint.has_glyphs(line)) << line;
    }
  }
}

TEST(Catalogue, FillsPlaceholdersAndPicksTheSingular) {
  const Catalogue catalogue(
      "# note = no\ntake = {who} takes {count} stones\ntake.one = {who} takes a stone\n");
  EXPECT_EQ(catalogue.say(Phrase("take", {{"who", "First"}, {"count", 3}})), "First takes 3 stones");
  EXPECT_EQ(catalogue.say(Phrase("take", {{"who", "First"}, {"count", 1}})), "First takes a stone");
  EXPECT_EQ(catalogue.say(Phrase("take", {{"who", "{count}"}, {"count", 2}})), "{count} takes 2 stones");
  EXPECT_EQ(catalogue.say(Phrase("missing")), "{missing}");
}

TEST(Catalogue, WritesNumbersAsEachLanguageDoes) {
  const Catalogue english(catalogue_source("en"));
  const Catalogue hungarian(catalogue_source("hu"));
  EXPECT_EQ(english.integer(1234567), "1,234,567");
  EXPECT_EQ(english.integer(-100000), "-100,000");
  EXPECT_EQ(hungarian.integer(100000), "100\u00a0000");
  EXPECT_EQ(english.decimal(0.6, 3), "0.600");
  EXPECT_EQ(english.decimal(2, 2), "2.00");
  EXPECT_EQ(hungarian.decimal(1.6180339, 3), "1,618");
}

}  // namespace
}  // namespace kavics::test
