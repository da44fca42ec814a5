#include "play/saves.h"

#include "ui/activity.h"

#include <algorithm>

namespace kavics {
namespace {

constexpr int kMostUnfinished = 10;

}  // namespace

Saves::Saves(Storage& storage, const Link& place)
    : storage_(storage), current_(concat({place.game, "/", place.view})), folder_(place.game) {
  if (place.view == "play") return;
  if (const std::string* level = place.find(kLevel.name)) current_ += concat({"/", *level});
  folder_ = current_;
}

std::vector<std::string> Saves::unfinished() const {
  const std::string lines = storage_.read(entry("earlier"));
  std::vector<std::string> links;
  for (const std::string_view line : split(lines, '\n')) links.emplace_back(line);
  return links;
}

std::vector<std::string> Saves::earlier() const {
  std::vector<std::string> links = unfinished();
  if (const std::string finished = storage_.read(entry("finished")); !finished.empty())
    links.push_back(finished);
  return links;
}

void Saves::put_aside(const std::string& link, bool is_finished) {
  if (is_finished) {
    storage_.write(entry("finished"), link);
    return;
  }
  std::vector<std::string> links{link};
  for (const std::string& older : unfinished()) {
    if (older != link && count_of(links) < kMostUnfinished) links.push_back(older);
  }
  storage_.write(entry("earlier"), join(links, "\n"));
}

void Saves::forget(const std::string& link) {
  if (link.empty()) return;
  if (storage_.read(entry("finished")) == link) storage_.write(entry("finished"), "");
  std::vector<std::string> links = unfinished();
  if (std::erase(links, link) > 0) storage_.write(entry("earlier"), join(links, "\n"));
}

bool Saves::holds(const std::string& link) const {
  const std::vector<std::string> links = earlier();
  return link == current() || std::find(links.begin(), links.end(), link) != links.end();
}

}  // namespace kavics
