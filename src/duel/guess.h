#pragma once

#include "duel/guess_keypad.h"
#include "duel/guess_picture.h"

namespace kavics::guess {

// The Guess tool of Explore: a pupil writes a law for the winning places, and is shown where it fails.
class Tool {
 public:
  // Reads its keys from a link. A law that cannot be read refuses that link.
  void open(Fields& fields, std::unique_ptr<Truth> truth, std::string_view game);
  void save(Link& link) const;
  // State.guess, which is null while no law has been checked.
  std::string state() const;
  // The rule has changed. The law stays, and is checked again.
  void aim_at(std::unique_ptr<Truth> truth);

  bool is_busy() const { return !truth_->is_done() || (law_ && !is_checked()); }
  void work();

  bool has_law() const { return law_.has_value(); }
  bool has_survived() const { return is_checked() && !trial_->counter() && !trial_->undecided(); }

  // As an Explorer's.
  std::string figure(Ui& ui, Rect stage);
  void controls(Ui& ui, Flow& flow, bool offers_game);

 private:
  bool is_checked() const { return trial_ && trial_->is_done(); }
  bool shows_truth() const { return shows_truth_ || law_; }
  Problem check(std::string_view text);
  void show_check(Ui& ui, Rect rect);
  std::string verdict(const Catalogue& strings) const;
  std::string about_place(const Catalogue& strings, Place place) const;
  void offer_game(Ui& ui, Flow& flow);

  std::string_view game_;
  std::unique_ptr<Truth> truth_;
  Typed typed_;
  // The law that was last checked.
  std::string written_;
  std::optional<Law> law_;
  std::optional<Trial> trial_;
  Problem refusal_;
  Picture picture_;
  bool has_chosen_ = false;
  // Without a law.
  bool shows_truth_ = false;
  // Otherwise it is in the panel.
  bool has_keypad_on_stage_ = false;
};

}  // namespace kavics::guess
