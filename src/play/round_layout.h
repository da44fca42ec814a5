#pragma once

#include "play/round.h"
#include "ui/activity.h"

namespace kavics {

// Where a round's stage, words and buttons go. The stage gets all that the rest does not need, and keeps
// still from turn to turn.
class RoundLayout {
 public:
  // `offers` are the round's own buttons, and `tools` the round ones that the screen adds, of which the last
  // has the corner. Free play has more of those, so they get a row to themselves.
  RoundLayout(Ui& ui, Rect area, Frame frame, std::vector<Button> offers, std::vector<Button> tools,
              const Prompt& prompt, bool is_free, float stage_ratio);

  Rect stage() const { return stage_; }
  // What the words and the buttons leave for Pebble, who sits at its bottom.
  Rect seat() const { return seat_; }
  void show_words(Ui& ui, const Prompt& prompt, std::string_view title, bool says_title) const;
  // Returns the id of the one that was pressed, or nothing.
  std::string show_buttons(Ui& ui) const;

 private:
  // The tools in rows from the bottom of `room`, each row at its right or in its middle.
  void place_tools(const Ui& ui, Rect& room, bool is_centred);
  void lay_out_upright(const Ui& ui, Rect area, bool is_free);
  // Keeps of `words_` what the line needs, and returns the rest.
  Rect cut_spare(const Ui& ui);
  float line_width(const Ui& ui) const;
  void cut_buttons(const Ui& ui, Rect& room, bool is_free);
  void cut_column(const Ui& ui, Rect& column, bool is_low);
  float tool_width(const Ui& ui, const Button& tool) const;
  float tools_width(const Ui& ui) const;

  std::vector<Button> offers_;
  std::vector<Button> tools_;
  std::string line_;
  bool has_mark_;
  bool has_captions_ = true;
  Rect stage_;
  Rect words_;
  Rect seat_;
  Rect offer_place_;
  std::vector<Rect> tool_places_;
};

void show_way_home(Ui& ui, Rect rect);

}  // namespace kavics
