#include "support/files.h"

#include <algorithm>
#include <filesystem>
#include <fstream>
#include <map>
#include <sstream>

namespace kavics::test {

std::string read_file(const std::string& path) {
  std::ifstream file(path, std::ios::binary);
  if (!file) throw std::runtime_error("cannot read " + path);
  std::ostringstream text;
  text << file.rdbuf();
  return text.str();
}

std::vector<std::string> files_under(const std::string& folder) {
  std::vector<std::string> paths;
  for (const auto& entry : std::filesystem::recursive_directory_iterator(KAVICS_ROOT "/" + folder)) {
    if (entry.is_regular_file()) paths.push_back(entry.path().string());
  }
  std::sort(paths.begin(), paths.end());
  return paths;
}

// Every tab that a test opens asks for these, so they are read once.
const std::string& catalogue_source(const std::string& language) {
  static std::map<std::string, std::string> sources;
  std::string& source = sources[language];
  if (!source.empty()) return source;
  for (const std::string& path : files_under("src/text/locales/" + language)) source += read_file(path);
  return source;
}

}  // namespace kavics::test
