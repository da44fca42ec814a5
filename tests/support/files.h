#pragma once

#include <string>
#include <vector>

namespace kavics::test {

std::string read_file(const std::string& path);
// Whole paths, sorted, of every file under a folder of the repository.
std::vector<std::string> files_under(const std::string& folder);
// All of a language's strings, as the site joins them.
const std::string& catalogue_source(const std::string& language);

}  // namespace kavics::test
