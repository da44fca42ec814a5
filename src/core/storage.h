#pragma once

#include "core/link.h"

namespace kavics {

// Small named texts. An entry that was never written reads as empty.
class Storage {
 public:
  virtual ~Storage() = default;
  virtual std::string read(std::string_view key) const = 0;
  virtual void write(std::string_view key, std::string_view value) = 0;
};

// Lasts only as long as the page.
class MemoryStorage final : public Storage {
 public:
  std::string read(std::string_view key) const override {
    const std::string* value = entries_.find(key);
    return value ? *value : std::string();
  }
  void write(std::string_view key, std::string_view value) override { entries_.set(key, value); }

 private:
  Link entries_;
};

}  // namespace kavics
