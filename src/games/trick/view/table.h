#pragma once

#include "games/trick/view/face.h"
#include "games/trick/view/words.h"

namespace kavics::trick {

inline constexpr float kTagHeight = 28;
// A card that can be read, over its tag.
inline constexpr float kLeastRowHeight = kTouchSize + kTagHeight;
// The hidden card's place in a row.
inline constexpr int kFifth = 4;

inline std::string place_id(int index) { return concat({"trick/place-", index + 1}); }
// Card 2: 7 of diamonds
std::string place_name(const Catalogue& strings, int index, Card card);

// Places for cards side by side, as large as fit, each with a line for a tag under it.
class Row {
 public:
  explicit Row(Rect area, int count = 5);

  Rect place(int index) const { return first_.moved({index * pitch_, 0}); }
  // Where a finger finds the card, however small it is.
  Rect target(int index) const;
  // With the tags.
  float bottom() const { return first_.bottom() + kTagHeight; }
  void tag(Ui& ui, int index, std::string_view text, Colour colour = kMist) const;
  void draw_empty(Ui& ui, int index, std::string_view sign) const;

 private:
  int count_;
  Rect first_;
  float pitch_;
};

struct Laid {
  Card card = 0;
  Rect rect;
  bool face_up = true;
  bool lit = false;
  std::optional<Point> from;  // where it flies in from, when it is new
};

// Draws a card gliding to its place and turning over. `id` says which card it was in the last pass.
void lay_card(Ui& ui, std::string_view id, const Laid& laid);

// A hint's short note, pinned to the foot of a card.
void draw_badge(Ui& ui, Rect card, std::string_view text);

// What the magician makes of a shown card: where counting starts, low, middle or high, or its number.
std::string tag_of(const Catalogue& strings, Method method, const Shown& shown, int index);

}  // namespace kavics::trick
