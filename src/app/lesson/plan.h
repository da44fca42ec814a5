#pragma once

#include "app/lesson/item.h"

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
  // The same for every link to this lesson.
  std::string id() const;
  int count() const { return count_of(items); }
  // Items count from 1.
  const Item& item(int number) const { return items[number - 1]; }
  Link link_of(int number, std::string_view name) const {
    return item(number).link_for(has_own_numbers ? name : "");
  }

  // The lesson that gives the title and the items, where this one has none of its own; or 0.
  int ready = 0;
  std::string title;
  std::vector<Item> items;
  bool has_own_numbers = false;
};

// The items' numbers in a key such as nohints=2.5.
std::vector<int> read_numbers(Fields& fields, std::string_view key, int count);

// These put a key first that is made from the others: `check` from the teacher's, and `sum` from the pupil's
// as well. A link is cut off at its end, so the key survives to tell.
void add_check(Link& link);
void add_sum(Link& link);
inline constexpr std::string_view kSum = "sum";

// A user's text with single spaces in place of all other spacing and of control characters.
std::string one_line(std::string_view text);
int letters_in(std::string_view text);

}  // namespace kavics::lesson
