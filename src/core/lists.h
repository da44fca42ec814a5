#pragma once

#include <algorithm>

#include "core/strings.h"

namespace kavics {

// From 0, or their number if it is not among them.
template <class Items>
int place_among(const Items& items, const typename Items::value_type& item) {
  return static_cast<int>(std::find(items.begin(), items.end(), item) - items.begin());
}

template <class Items>
bool holds(const Items& items, const typename Items::value_type& item) {
  return place_among(items, item) < count_of(items);
}

// Adds the item, or takes it out if it is there.
inline void toggle(std::vector<int>& items, int item) {
  if (std::erase(items, item) == 0) items.push_back(item);
}

template <class Items, class TextOf>
std::string join_each(const Items& items, std::string_view separator, TextOf text_of) {
  std::vector<std::string> texts;
  for (const auto& item : items) texts.push_back(text_of(item));
  return join(texts, separator);
}

}  // namespace kavics
