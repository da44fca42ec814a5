#include "games/dobble/model/succession.h"

#include <algorithm>

namespace kavics::dobble {
namespace {

std::vector<std::string> faces_of(const std::vector<Symbol>& words) {
  std::vector<std::string> faces;
  for (const auto& [name, face] : words) {
    faces.push_back(name);
    if (!face.empty()) faces.push_back(face);
  }
  return faces;
}

}  // namespace

Succession::Succession(const std::vector<Symbol>& before, const std::vector<Symbol>& after) {
  std::vector<std::string> old = faces_of(before);
  had = count_of(old);
  std::vector<std::string> fresh;
  for (const std::string& face : faces_of(after)) {
    const auto same = std::find(old.begin(), old.end(), face);
    if (same == old.end()) {
      fresh.push_back(face);
    } else {
      old.erase(same);
    }
  }
  // Only one word can be under the cursor.
  if (fresh.size() == 1) {
    const auto is_cut = [&](const std::string& face) { return face.starts_with(fresh[0]); };
    const auto is_continued = [&](const std::string& face) { return fresh[0].starts_with(face); };
    const bool has_shrunk = std::any_of(old.begin(), old.end(), is_cut);
    only_shrinks = has_shrunk;
    if (has_shrunk || std::any_of(old.begin(), old.end(), is_continued)) {
      lost = count_of(old) - 1;
      return;
    }
  }
  lost = count_of(old);
  gained = count_of(fresh);
  only_shrinks = fresh.empty();
}

}  // namespace kavics::dobble
