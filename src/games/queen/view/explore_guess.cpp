// What the queen adds to Guess.
#include "games/queen/model/winning_map.h"
#include "games/queen/view/board.h"
#include "games/queen/view/explore.h"

namespace kavics::queen {
namespace {

// The squares with x + y up to this hold all of a board of 256 × 256, and the first difference among them is
// the first anywhere.
constexpr int kGuessedSum = 510;
constexpr int kGuessedRowsAtOnce = 32;

class SquareTruth final : public guess::Truth {
 public:
  SquareTruth(const Link& game, Fields fields)
      : Truth(true, kGuessedSum),
        game_(game),
        map_(read_movement(fields), kLast.read<Last>(fields), kGuessedSum + 1) {}

  bool is_done() const override { return map_.is_done(); }
  void work() override { map_.find_rows(map_.rows_found() + kGuessedRowsAtOnce); }

  guess::Standing at(guess::Place place) const override {
    const Square square{place.x, place.y};
    if (map_.movement().is_rock(square)) return guess::Standing::rock;
    if (square == Square()) return guess::Standing::no_place;
    return map_.is_winning(square) ? guess::Standing::winning : guess::Standing::losing;
  }

  bool is_end(guess::Place place) const override { return map_.movement().is_goal({place.x, place.y}); }

  Result<Link> game_on(guess::Place place) const override {
    const Square square{place.x, place.y};
    if (!map_.movement().can_move(square)) return Phrase("guess.no_game");
    if (std::max(square.x, square.y) > kLargestCoordinate)
      return Phrase("guess.too_far", {{"limit", kLargestCoordinate}});
    Link link = game_;
    kFrom.write_text(link, QueenRules::write(square));
    return link;
  }

 private:
  Link game_;
  WinningMap map_;
};

}  // namespace

std::unique_ptr<guess::Truth> QueenExplore::truth_of(const Link& game) const {
  return std::make_unique<SquareTruth>(game, Fields(game));
}

bool QueenExplore::rule_controls(Ui& ui, Flow& flow) {
  Link workshop = variant().link();
  const bool is_invented = workshop.find(kPieceSteps.name) || workshop.find(kRocks.name);
  if (may_leave() &&
      flow.button({"guess/make", ui.say(is_invented ? "queen.tool.guess.back" : "queen.tool.guess.make")})) {
    workshop.view = "make";
    // A link with no key would open the piece that was made last.
    if (workshop.fields.empty()) workshop.set(kChessman.name, kChessmanWords[0]);
    ui.navigate(workshop);
  }
  return false;
}

}  // namespace kavics::queen
