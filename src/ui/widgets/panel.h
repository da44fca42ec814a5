#pragma once

#include "ui/widgets/button.h"

namespace kavics {

// A rounded surface with a soft shadow.
void card(Ui& ui, Rect rect, Colour colour);

// A stage less its padding, which is thinner on a small one.
Rect inside_stage(Rect stage);

enum class Tone : uint8_t { first, second, win, calm };
inline Tone tone_of(Side side) { return side == Side::first ? Tone::first : Tone::second; }

// The top of the panel: whose turn it is, and what is legal now.
struct Status {
  Tone tone = Tone::calm;
  std::string title;
  std::string text;
  std::string news;       // spoken first and not drawn: what has just happened on the stage
  bool is_alert = false;  // `text` is about bad input
};

// One stage and one panel: beside it, or under it in portrait.
class Panel {
 public:
  // A tall panel, for a sheet or a long text, takes more of a portrait screen.
  Panel(Ui& ui, Rect area, bool tall = false);

  Rect stage() const { return stage_; }
  Rect whole() const { return whole_; }

  // Whether more than a status and two rows of buttons will fit.
  bool has_room_to_spare() const;

  // Call these in this order; each is optional.
  Rect cut_strip(float height);
  void status(const Status& status);
  // At the bottom, in as few rows as fit. Returns the id of the one that was pressed, or nothing.
  std::string buttons(const std::vector<Button>& all);
  // One more button, in a row of its own that moves no other. It is left out where there is no room.
  bool offer(const Button& spec);
  // Draws a card over the room that is left, if that is worth having.
  std::optional<Rect> body();

 private:
  Ui& ui_;
  Rect stage_;
  Rect whole_;
  Rect column_;
  Rect side_;  // the body's own column, in a wide portrait panel
  float gap_;
  bool tight_;
};

// Takes a row for buttons off the bottom of a card, under a rule.
Rect cut_footer(Ui& ui, Rect& card);

// Lays buttons out upwards from the bottom of `area`, and cuts their rows off it.
std::string button_rows(Ui& ui, Rect& area, const std::vector<Button>& all, bool tight);
// Of tight rows.
float button_rows_height(const Ui& ui, float width, const std::vector<Button>& all);

}  // namespace kavics
