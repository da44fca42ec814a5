#include "store/read_cache.h"

namespace kavics {

void ReadCache::forget_all() {
  known_texts_.fields.clear();
  known_keys_.fields.clear();
}

std::string ReadCache::read_afresh(std::string_view key) const {
  std::string text = source_->read(key);
  if (known_texts_.find(key)) known_texts_.set(key, text);
  return text;
}

std::string ReadCache::read(std::string_view key) const {
  if (!is_on_) return read_afresh(key);
  if (const std::string* known = known_texts_.find(key)) return *known;
  std::string text = source_->read(key);
  known_texts_.set(key, text);
  return text;
}

bool ReadCache::write(std::string_view key, std::string_view text) {
  const bool is_taken = source_->write(key, text);
  // Only the source knows what a refused write has left there.
  if (!is_taken) {
    known_texts_.erase(key);
  } else if (known_texts_.find(key)) {
    known_texts_.set(key, text);
  }
  std::erase_if(known_keys_.fields, [key](const auto& known) { return key.starts_with(known.first); });
  return is_taken;
}

std::vector<std::string> ReadCache::keys(std::string_view prefix) const {
  if (!is_on_) return source_->keys(prefix);
  if (!known_keys_.find(prefix)) known_keys_.set(prefix, join(source_->keys(prefix), "\n"));
  const std::vector<std::string_view> found = split(*known_keys_.find(prefix), '\n');
  return {found.begin(), found.end()};
}

}  // namespace kavics
