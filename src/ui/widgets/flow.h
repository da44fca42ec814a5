#pragma once

#include "ui/widgets/button.h"
#include "ui/widgets/choice.h"
#include "ui/widgets/number_field.h"
#include "ui/widgets/scroll.h"

namespace kavics {

// Text and controls, one under the other, scrolling when they do not fit. It draws no background.
class Flow {
 public:
  Flow(Ui& ui, std::string_view id, std::string_view label, Rect rect);
  ~Flow();

  float width() const { return column_.w; }
  Rect row(float height, float gap_after = kGap);
  // What is still empty under the last row, if the flow does not scroll.
  Rect rest() const;
  // What its rows need so far, with the margins.
  float height() const { return column_.y + margin_ - 2 - scroll_.top(); }
  void follow_end() { scroll_.follow_end(); }

  void heading(std::string_view text);
  void caption(std::string_view text);
  void text(std::string_view text, Font font = kBody);
  void note(std::string_view text);
  void alert(std::string_view text);
  // An alert about what a field holds. A sheet cannot be confirmed while it stands.
  void refuse(std::string_view text) {
    has_refused_ = true;
    alert(text);
  }
  // Something to try.
  void prompt(std::string_view text);
  // How things stand, in a gold box, spoken when it changes. Call it even with nothing to say.
  void remark(std::string_view text);
  // A line of a list, spoken as `spoken`; the caller draws it.
  Rect item(std::string_view spoken, float height);

  bool button(const Button& spec);
  // Side by side where they fit. Returns the id of the one that was pressed, or nothing.
  std::string buttons(const std::vector<Button>& all);
  std::optional<int> choice(const Choice& spec);
  std::optional<int64_t> stepper(const Stepper& spec);
  // These two set `value`, and return whether they have. `value` need not be among the `numbers`.
  bool step(std::string_view id, std::string_view label, int& value, int least, int most);
  bool choose_among(std::string_view id, std::string_view label, std::span<const int> numbers, int& value);

  // Whether a field so far holds text that has been refused.
  bool has_refused() const { return has_refused_; }

  // A choice that sets an enum or an index, as choice_of names it. Returns whether it changed.
  template <class Value>
  bool choose(std::string_view id, std::string_view key, Words words, Value& value) {
    const auto picked = choice(choice_of(ui_, id, key, words, static_cast<int>(value)));
    if (picked) value = static_cast<Value>(*picked);
    return picked.has_value();
  }

 private:
  Rect write(std::string_view text, Font font, Colour colour, float gap_after);
  void describe(Role role, std::string_view text, Rect rect);

  Ui& ui_;
  std::string id_;
  Scroll scroll_;
  Rect column_;
  Rect rect_;
  float margin_;
  float gap_ = 0;
  int texts_ = 0;
  bool has_refused_ = false;
};

}  // namespace kavics
