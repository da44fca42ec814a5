#include "store/store.h"

#include <algorithm>

namespace kavics {
namespace {

std::optional<Stored> entry_of(std::string_view key, std::string_view text) {
  return text.empty() ? Stored{std::string(key)} : Stored::read(key, text);
}

}  // namespace

void Store::cache_reads(bool on) {
  if (cache_) cache_->turn(on);
}

void Store::forget_reads() {
  if (cache_) cache_->forget_all();
}

std::optional<Stored> Store::find(std::string_view key) const { return entry_of(key, backing().read(key)); }

std::optional<Stored> Store::find_afresh(std::string_view key) const {
  return entry_of(key, cache_ ? cache_->read_afresh(key) : memory_.read(key));
}

void Store::put(std::string_view key, std::string_view text) {
  if (!backing().write(key, text)) is_refused_ = true;
}

std::string Store::read(std::string_view key) const {
  return is_setting(key) ? backing().read(key) : find(key).value_or(Stored()).value;
}

void Store::write(std::string_view key, std::string_view value) {
  if (is_setting(key)) return put(key, value);
  const std::optional<Stored> before = find_afresh(key);
  if (!before) {
    is_refused_ = true;
    return;
  }
  Stored next{before->key, std::string(value),
              std::max({before->stamp + 1, last_stamp_ + 1, backing().now()})};
  const Merge way = EntryKind::of(key).merge;
  const bool is_joined = !value.empty() && (way == Merge::lines || way == Merge::work);
  if (is_joined) next = merge(*before, next).entry;
  if (next.value == before->value) return;
  last_stamp_ = next.stamp;
  put(key, next.text());
  std::erase_if(joined_, [&](const Stored& entry) { return entry.key == next.key; });
  if (is_joined) joined_.push_back(std::move(next));
}

void Store::restore_overwritten() {
  // An entry that is gone was removed on purpose.
  std::erase_if(joined_, [this](const Stored& entry) { return read(entry.key).empty(); });
  for (const Stored& entry : joined_) take_in(entry);
}

std::vector<Stored> Store::list(std::string_view folder) const {
  std::vector<Stored> entries;
  for (const std::string& key : backing().keys(folder)) {
    if (std::optional<Stored> entry = is_setting(key) ? std::nullopt : find(key))
      entries.push_back(std::move(*entry));
  }
  std::ranges::sort(entries, [](const Stored& one, const Stored& other) {
    return one.stamp != other.stamp ? one.stamp > other.stamp : one.key < other.key;
  });
  return entries;
}

void Store::take_in(const Stored& brought) {
  const std::optional<Stored> here = find_afresh(brought.key);
  if (!here) {
    is_refused_ = true;
    return;
  }
  const Merged merged = merge(*here, brought);
  // First, so that a write which is refused cannot lose it.
  if (merged.aside && merged.aside->key != brought.key) {
    take_in(*merged.aside);
    if (is_refused_) return;
  }
  if (merged.entry != *here) put(brought.key, merged.entry.text());
}

}  // namespace kavics
