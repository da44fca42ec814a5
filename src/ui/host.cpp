#include "ui/host.h"

#include <algorithm>

namespace kavics {

const Host::Entry* Host::find(std::string_view key) const {
  const auto found = std::ranges::find(resources_, key, &Entry::key);
  return found == resources_.end() ? nullptr : &*found;
}

void Host::request(std::string_view kind, Json details) {
  requests_.push_back(details.text("kind", kind).str());
}

std::vector<std::string> Host::take_requests() { return std::exchange(requests_, {}); }

const std::string* Host::resource(std::string_view name) {
  if (const Entry* known = find(name)) return known->revision != 0 ? &known->value : nullptr;
  resources_.push_front({std::string(name)});
  request("resource", Json().text("name", name));
  return nullptr;
}

int Host::revision(std::string_view name) const { return find(name) ? find(name)->revision : 0; }

std::string_view Host::news(std::string_view name) const {
  return find(name) ? find(name)->value : std::string_view();
}

bool Host::is_waiting() const { return std::ranges::count(resources_, 0, &Entry::revision) > 0; }

void Host::deliver(std::string_view name, std::string bytes) {
  const auto known = std::ranges::find(resources_, name, &Entry::key);
  Entry& delivered = known == resources_.end() ? resources_.emplace_front() : *known;
  delivered = {std::string(name), std::move(bytes), ++deliveries_};
}

void Host::forget(std::string_view name) {
  resources_.remove_if([name](const Entry& known) { return known.key == name; });
}

void Host::seed_with(uint32_t entropy) {
  seeds_ = Random(entropy);
  for (Store* store : {&device_, &tab_, &scratch_}) store->seed_with(entropy);
}

std::string Host::setting(std::string_view key) const {
  const std::string chosen = scratch_.read(key);
  return chosen.empty() ? device().read(key) : chosen;
}

}  // namespace kavics
