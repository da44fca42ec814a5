#include "duel/guess_truth.h"

namespace kavics::guess {
namespace {

class NumberTruth final : public Truth {
 public:
  NumberTruth(Duel duel, int reach) : Truth(false, reach), duel_(std::move(duel)) {}

  bool is_done() const override { return count_of(standings_) > reach(); }

  void work() override {
    const int number = count_of(standings_);
    if (!duel_.board->is_place(number)) return standings_.push_back(Standing::no_place);
    const bool is_lost = duel_.on_place(number).match().is_lost_at(0);
    standings_.push_back(is_lost ? Standing::winning : Standing::losing);
  }

  Standing at(Place place) const override { return standings_[place.x]; }

  Result<Link> game_on(Place place) const override {
    if (at(place) == Standing::no_place) return Phrase("guess.no_game");
    const Duel game = duel_.on_place(place.x);
    if (game.match().is_over()) return Phrase("guess.no_game");
    return game.board->link();
  }

 private:
  Duel duel_;
  std::vector<Standing> standings_;
};

}  // namespace

Place Truth::after(Place place) const {
  if (!is_board_) return {place.x + 1};
  return place.y > 0 ? Place{place.x + 1, place.y - 1} : Place{0, place.x + 1};
}

int Truth::index_of(Place place) const {
  const int sum = place.x + place.y;
  return (is_board_ ? sum * (sum + 1) / 2 : 0) + place.x;
}

std::unique_ptr<Truth> truth_of_numbers(OpenBoard open, const Link& game, int most) {
  Fields fields(game);
  Duel duel{open, open(fields)};
  while (most > 0 && !duel.board->is_place(most)) --most;
  return std::make_unique<NumberTruth>(std::move(duel), most);
}

}  // namespace kavics::guess
