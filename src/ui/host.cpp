#include "ui/host.h"

#include <algorithm>

namespace kavics {

Host::Entry& Host::entry(std::string_view key) {
  for (Entry& known : resources_) {
    if (known.key == key) return known;
  }
  resources_.push_front({std::string(key)});
  return resources_.front();
}

void Host::request(std::string_view kind, Json details) {
  requests_.push_back(details.text("kind", kind).str());
}

std::vector<std::string> Host::take_requests() { return std::exchange(requests_, {}); }

const std::string* Host::resource(std::string_view name) {
  for (const Entry& known : resources_) {
    if (known.key == name) return known.revision != 0 ? &known.value : nullptr;
  }
  entry(name);
  request("resource", Json().text("name", name));
  return nullptr;
}

int Host::revision(std::string_view name) const {
  for (const Entry& known : resources_) {
    if (known.key == name) return known.revision;
  }
  return 0;
}

std::string_view Host::news(std::string_view name) const {
  for (const Entry& known : resources_) {
    if (known.key == name) return known.value;
  }
  return {};
}

bool Host::is_waiting() const { return std::ranges::count(resources_, 0, &Entry::revision) > 0; }

void Host::deliver(std::string_view name, std::string bytes) {
  Entry& delivered = entry(name);
  delivered.value = std::move(bytes);
  delivered.revision = ++deliveries_;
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
