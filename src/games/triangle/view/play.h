#pragma once

#include "games/triangle/model/round.h"
#include "games/triangle/view/drawing.h"
#include "ui/activity.h"
#include "ui/widgets/panel.h"

namespace kavics::triangle {

class Play : public Activity {
 public:
  explicit Play(const Start& start);

  void show(Ui& ui, Rect area) override;
  void save(Link& link) const override;
  void report(Report& report) const override;
  Problem play(std::string_view move) override;
  void settle() override;

 private:
  bool is_designer() const { return seating_.is_person(Side::first); }
  bool is_computer_due() const {
    return round_.handed_in && !round_.fold && !seating_.is_person(Side::second);
  }
  std::optional<double> best() const;

  void begin(const Sides& sides);
  void begin_another();
  void hand_in();
  void undo();
  void score();

  // play_stage.cpp
  void show_stage(Ui& ui, Rect stage);
  void show_design(Ui& ui, Rect top, Rect area, Rect action);
  void show_office(Ui& ui, Rect area, const Corners& corners);
  void show_result(Ui& ui, Rect area, const Corners& corners, int fold) const;

  // play_panel.cpp
  Status status(const Ui& ui) const;
  std::string verdict(const Ui& ui, int fold) const;
  void show_buttons(Ui& ui, Panel& panel);
  void show_tries(Ui& ui, Rect rect);
  void show_setup(Ui& ui, Rect rect, Seating& draft);

  Host& host_;
  Seating seating_;
  uint32_t seed_;
  bool offers_hints_;
  Drawing drawing_;
  Round round_;
  std::vector<Round> tries_;
  bool is_record_ = false;
  int hint_ = 0;
  bool rules_open_ = false;
  std::optional<Seating> draft_;
};

}  // namespace kavics::triangle
