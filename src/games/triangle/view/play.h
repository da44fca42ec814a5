#pragma once

#include "games/triangle/model/folding.h"
#include "games/triangle/view/drawing.h"
#include "play/seating.h"

namespace kavics::triangle {

// The office always folds as well as it can, so Share has no levels to offer.
inline constexpr std::string_view kOfficeWords[] = {"fair", "human"};
inline constexpr Key kOffice = kOpponent.offered("teacher.triangle.opponent", kOfficeWords);
inline constexpr Key kSeat = kYou.offered("teacher.triangle.you");
inline constexpr Key kSheet = kSides.drawn_in_play();
inline constexpr Key kHanded = Key::flag("handed", Key::Role::progress);
// The sheets before this one, each with its fold: 4-5-6a_4-6-9c.
inline constexpr Key kTries = Key::text("tries", Key::Role::personal);

class TriangleRound final : public Round {
 public:
  explicit TriangleRound(const Opening& opening);
  TriangleRound(Seating seating, uint32_t seed);

  Scene scene() const override;
  int hint_steps() const override;
  std::vector<std::string> rules(const Catalogue& strings) const override;
  Log log(const Catalogue& strings) const override { return log_of(strings, tries_so_far(), kGoal); }
  void save(Link& link) const override;
  Moves moves() const override;
  Outcome outcome() const override;
  void report(Json& state) const override;
  bool has_work() const override;
  bool can_undo() const override { return folding_.fold || (folding_.handed_in && is_designer()); }
  std::vector<Award> earn(const Storage& stored) override;
  void write_verdict(const Catalogue& strings, Verdict& verdict) override;
  float pause() const override { return is_computer_due() ? kThinkingPause : 0; }
  std::unique_ptr<NewGame> new_game(uint32_t seed) const override;
  bool makes_own_start() const override { return is_designer(); }

  // Sheets that have been folded, each marked as won by the designer if it keeps `goal`.
  static Log log_of(const Catalogue& strings, const std::vector<Folding>& sheets, double goal);

 private:
  Problem play(std::string_view move) override;
  bool edit(std::string_view sides) override;
  Upshot press(std::string_view id, uint32_t seed) override;
  Moves take_back() override;
  void go_on() override { folding_.fold = best_fold(folding_.sides); }
  Prompt describe(const Catalogue& strings) const override;
  std::string hint(const Catalogue& strings, int step) const override;

  bool is_designer() const { return seating_.is_person(Side::first); }
  bool is_computer_due() const {
    return folding_.handed_in && !folding_.fold && !seating_.is_person(Side::second);
  }
  std::string_view role() const { return folding_.handed_in ? "office" : "designer"; }
  // For a designer only.
  std::optional<Sides> best() const;
  void read_tries(Fields& fields);
  std::vector<Folding> tries_so_far() const;
  std::string verdict(const Catalogue& strings) const;

  Seating seating_;
  uint32_t seed_;
  Folding folding_;
  std::vector<Folding> tries_;
  bool is_record_ = false;
  bool shows_best_ = false;
};

}  // namespace kavics::triangle
