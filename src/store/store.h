#pragma once

#include "core/random.h"
#include "store/entry.h"
#include "store/read_cache.h"

namespace kavics {

// All that a device keeps, an entry to a key, so that a write costs only what has changed. Another tab may
// write at any time, so an entry is always read afresh before it is written. Nothing is evicted.
class Store {
 public:
  // One that lasts only as long as the page, until it is given a backing.
  void attach(Backing& backing) { cache_.emplace(backing); }
  Backing& backing() const { return cache_ ? *cache_ : memory_; }
  // While this is on, what has been read is not read again, until forget_reads().
  void cache_reads(bool on);
  void forget_reads();

  // Empty if there is none.
  std::string read(std::string_view key) const;
  // It takes the place of what is there, or is joined with it if that is its kind's merge. An empty value
  // removes the entry.
  void write(std::string_view key, std::string_view value);
  // The latest first.
  std::vector<Stored> list(std::string_view folder) const;
  // Merges a copy from elsewhere.
  void take_in(const Stored& brought);
  // A browser tells its tabs of each other's writes with a delay, so another may have written over work that
  // it had not seen yet. This joins it in again.
  void restore_overwritten();
  // Whether a write has been refused since this was last asked.
  bool take_refusal() { return std::exchange(is_refused_, false); }

  void seed_with(uint32_t entropy) { ids_ = Random(entropy, 1); }
  // The id that the next new player will get.
  std::string next_id() const { return digest_of(concat({Random(ids_).next()})); }
  void use_id() { ids_.next(); }

 private:
  // Nothing if what is there must be left alone.
  std::optional<Stored> find(std::string_view key) const;
  std::optional<Stored> find_afresh(std::string_view key) const;
  void put(std::string_view key, std::string_view text);

  mutable std::optional<ReadCache> cache_;
  mutable Backing memory_;
  // The last write from this page to each entry whose copies are joined.
  std::vector<Stored> joined_;
  Random ids_{0, 1};
  int64_t last_stamp_ = 0;
  bool is_refused_ = false;
};

}  // namespace kavics
