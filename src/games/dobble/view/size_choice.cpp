#include "games/dobble/view/size_choice.h"

#include "games/dobble/model/deck.h"

namespace kavics::dobble {

Choice number_choice(std::string_view id, std::string label, int least, int most, int chosen) {
  Choice numbers{.id = std::string(id), .label = std::move(label), .chosen = chosen - least};
  for (int each = least; each <= most; ++each) numbers.options.push_back({concat({each}), concat({each})});
  return numbers;
}

bool choose_size(Ui& ui, Flow& flow, std::string_view id, int& size) {
  constexpr int kLeast = kDeckSizes[0];
  Choice sizes = number_choice(id, ui.say("dobble.size"), kLeast, *std::rbegin(kDeckSizes), size);
  const int before = size;
  int& asked = ui.motion.state<int>(concat({id, "/asked/", size}));
  if (asked > 0) sizes.chosen = asked - kLeast;
  if (const auto picked = flow.choice(sizes)) {
    const bool exists = static_cast<bool>(full_deck(kLeast + *picked));
    asked = exists ? 0 : kLeast + *picked;
    if (exists) size = kLeast + *picked;
  }
  if (const int impossible = asked) {
    flow.alert(ui.say(full_deck(impossible).problem()));
    const Rect row = flow.row(kTouchSize);
    for (const int side : {0, 1}) {
      const int near = impossible - 1 + 2 * side;
      const Button offer{concat({id, "/instead/", near}), ui.say("dobble.size.instead", {{"size", near}})};
      if (!button(ui, row.column(side, 2, kSmallGap), offer)) continue;
      size = near;
      asked = 0;
      ui.focus(id);
    }
  }
  return size != before;
}

}  // namespace kavics::dobble
