#pragma once

#include <forward_list>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "core/json.h"
#include "core/random.h"
#include "store/store.h"

namespace kavics {

// Something that the page has to say unasked: its kind, then its values.
using Message = std::vector<std::string>;

// What the engine asks of the page. Requests leave with the next reply; web/src/requests.ts serves them.
class Host {
 public:
  // A request is a JSON object with a `kind`.
  void request(std::string_view kind, Json details);
  std::vector<std::string> take_requests();

  void post(Message message) { messages_.push_back(std::move(message)); }
  std::vector<Message> take_messages() { return std::exchange(messages_, {}); }

  // A file of the site, asked for once. Null until it arrives, and empty if it could not be fetched.
  const std::string* resource(std::string_view name);
  bool has_arrived(std::string_view name) const { return revision(name) != 0; }
  // What the page has last delivered under that name unasked, or nothing.
  std::string_view news(std::string_view name) const;
  // Whether any that has been asked for is still on its way.
  bool is_waiting() const;
  void deliver(std::string_view name, std::string bytes);
  // Differs after each delivery, of this resource or of another in its place.
  int revision(std::string_view name) const;
  // The next call of resource() asks again.
  void forget(std::string_view name);

  // What outlives the visit, where the browser allows.
  Store& device() const { return device_; }
  // What lasts as long as the tab, for a lesson in an embed.
  Store& tab() const { return tab_; }
  // What lasts as long as the page, for any other embed.
  Store& scratch() const { return scratch_; }
  // A choice that was made in this embed, or else the one that was made on this device.
  std::string setting(std::string_view key) const;

  void seed_with(uint32_t entropy);
  uint32_t fresh_seed() { return seeds_.next(); }

 private:
  struct Entry {
    std::string key;
    std::string value;
    int revision = 0;  // 0 until it has arrived
  };
  const Entry* find(std::string_view key) const;

  std::vector<std::string> requests_;
  std::vector<Message> messages_;
  std::forward_list<Entry> resources_;
  mutable Store device_;
  mutable Store tab_;
  mutable Store scratch_;
  int deliveries_ = 0;
  Random seeds_{0};
};

}  // namespace kavics
