#pragma once

#include "core/fields.h"
#include "ui/ui.h"

namespace kavics {

struct Option {
  std::string id;
  std::string label;
};

// A switch between a few options. It takes more rows where one cannot hold the labels.
struct Choice {
  std::string id;
  std::string label;
  std::vector<Option> options;
  int chosen = 0;
  bool tabs = false;
};

// Each option is named by the string <key>.<word>, and the whole by <key>.
Choice choice_of(const Catalogue& strings, std::string_view id, std::string_view key, Words words,
                 int chosen);

// The option that has just been picked, if it is another one.
std::optional<int> choice(Ui& ui, Rect rect, const Choice& spec);
float choice_width(const Ui& ui, const Choice& spec);
float choice_height(const Ui& ui, const Choice& spec, float width);

}  // namespace kavics
