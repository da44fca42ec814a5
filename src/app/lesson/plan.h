#pragma once

#include "app/lesson/item.h"
#include "store/work.h"

namespace kavics::lesson {

inline constexpr int kMostItems = 30;

// What the teacher has set. docs/lessons.md lists its keys.
struct Plan {
  // It refuses a link that is not what its `check` or its `sum` was made from.
  static Plan read(Fields& fields);
  void write(Link& link) const;
  // A link that opens it in that view, and can tell if it has been damaged on the way.
  Link checked_link(std::string_view view) const;

  std::string title_in(const Ui& ui) const;
  // Under which work on it is kept: its id, or else a digest of its title and its items.
  std::string name() const;
  int count() const { return count_of(items); }
  // Items count from 1.
  const Item& item(int number) const { return items[number - 1]; }
  const std::string& key(int number) const { return keys[number - 1]; }
  // 0 if there is no such item.
  int number_of(std::string_view key) const;
  // Call it when the items have changed.
  void name_items();
  // As Attempt::deal has it.
  std::string deal_of(int number, std::string_view name) const {
    return has_own_numbers && item(number).can_be_dealt() ? lower_case(name) : "";
  }

  // The lesson without an id that this one was edited from, and on which pupils may have worked.
  struct Origin {
    std::string name;
    std::vector<std::string> keys;
  };
  std::optional<Origin> origin() const;
  // What `was` must be in a lesson that is edited from this one.
  std::string as_origin() const;

  // Written by the editor, and kept through every edit.
  std::string id;
  // How often it has been edited.
  int rev = 0;
  std::string was;
  // The lesson that gives the title and the items, where this one has none of its own; or 0.
  int ready = 0;
  std::string title;
  std::vector<Item> items;
  // For each item, a key that stands for what it asks.
  std::vector<std::string> keys;
  bool has_own_numbers = false;
};

// The items' numbers in a key such as nohints=2.5.
std::vector<int> read_numbers(Fields& fields, std::string_view key, int count);

// These put a key first that is made from the others: `check` from the teacher's, and `sum` from the pupil's
// as well. A link is cut off at its end, so the key survives to tell.
void add_check(Link& link);
void add_sum(Link& link);
inline constexpr std::string_view kCheck = "check";
inline constexpr std::string_view kSum = "sum";

// Of a key that holds an id, or nothing.
std::string read_id(Fields& fields, std::string_view key);

}  // namespace kavics::lesson
