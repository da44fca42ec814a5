#pragma once

#include "store/backing.h"

namespace kavics {

// Stands before a browser's storage, so that a screen which is laid out again and again reads it only once.
class ReadCache final : public Backing {
 public:
  explicit ReadCache(Backing& source) : source_(&source) {}

  // While it is off, every read goes to the source.
  void turn(bool on) { is_on_ = on; }
  void forget_all();
  // Goes to the source, even while it is on.
  std::string read_afresh(std::string_view key) const;

  std::string read(std::string_view key) const override;
  bool write(std::string_view key, std::string_view text) override;
  std::vector<std::string> keys(std::string_view prefix) const override;
  int64_t now() override { return source_->now(); }
  int today() const override { return source_->today(); }
  std::string folded(std::string_view text) const override { return source_->folded(text); }

 private:
  Backing* source_;
  bool is_on_ = false;
  mutable Link known_texts_;
  // By prefix, a key a line.
  mutable Link known_keys_;
};

}  // namespace kavics
