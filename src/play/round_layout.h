#pragma once

#include "play/round.h"
#include "ui/activity.h"

namespace kavics {

// Where a round's stage, words and buttons go. The stage gets all that the rest does not need, and keeps
// still from turn to turn.
class RoundLayout {
 public:
  // `offers` are the round's own buttons, and `tools` the round ones that the screen adds. Free play has more
  // of those, so they get a row to themselves.
  RoundLayout(Ui& ui, Rect area, Frame frame, std::vector<Button> offers, std::vector<Button> tools,
              bool is_free);

  Rect stage() const { return stage_; }
  void show_words(Ui& ui, const Prompt& prompt, std::string_view title) const;
  // The computer, where there is room for it. Its face never tells who is winning.
  void show_pebble(Ui& ui, bool is_thinking, bool is_beaten) const;
  // Returns the id of the one that was pressed, or nothing.
  std::string show_buttons(Ui& ui) const;

 private:
  // The tools in rows from the bottom of `room`, each row at its right or in its middle.
  void place_tools(const Ui& ui, Rect& room, bool is_centred);
  void cut_buttons(const Ui& ui, Rect& room, bool is_free);
  void cut_column(const Ui& ui, Rect& column, bool is_low);
  float tool_width(const Ui& ui, const Button& tool) const;
  float tools_width(const Ui& ui) const;

  std::vector<Button> offers_;
  std::vector<Button> tools_;
  bool has_captions_ = true;
  Rect stage_;
  Rect words_;
  Rect pebble_;
  Rect offer_place_;
  std::vector<Rect> tool_places_;
};

void show_way_home(Ui& ui, Rect rect);

}  // namespace kavics
