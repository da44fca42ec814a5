#include "ui/host.h"

namespace kavics {

Host::Entry& Host::entry(std::forward_list<Entry>& entries, std::string_view key) {
  for (Entry& known : entries) {
    if (known.key == key) return known;
  }
  entries.push_front({std::string(key)});
  return entries.front();
}

void Host::request(std::string_view kind, Json details) {
  requests_.push_back(details.text("kind", kind).str());
}

std::vector<std::string> Host::take_requests() { return std::exchange(requests_, {}); }

const std::string* Host::resource(std::string_view name) {
  for (const Entry& known : resources_) {
    if (known.key == name) return known.revision != 0 ? &known.value : nullptr;
  }
  entry(resources_, name);
  request("resource", Json().text("name", name));
  return nullptr;
}

int Host::revision(std::string_view name) const {
  for (const Entry& known : resources_) {
    if (known.key == name) return known.revision;
  }
  return 0;
}

void Host::deliver(std::string_view name, std::string bytes) {
  Entry& delivered = entry(resources_, name);
  delivered.value = std::move(bytes);
  delivered.revision = ++deliveries_;
}

void Host::forget(std::string_view name) {
  resources_.remove_if([name](const Entry& known) { return known.key == name; });
}

std::string Host::recall(std::string_view key) const {
  for (const Entry& known : stored_) {
    if (known.key == key) return known.value;
  }
  return {};
}

void Host::remember(std::string_view key, std::string_view value) {
  if (recall(key) == value) return;
  restore(key, value);
  request("store", Json().text("key", key).text("value", value));
}

void Host::restore(std::string_view key, std::string_view value) { entry(stored_, key).value = value; }

}  // namespace kavics
