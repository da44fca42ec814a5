#include "duel/duel_explorer.h"
#include "games/race/model/rules.h"
#include "games/race/view/board.h"
#include "games/race/view/figures.h"
#include "games/race/view/game.h"

namespace kavics::race {
namespace {

constexpr std::string_view kToolWords[] = {"ladder", "bands", "guess"};

class RaceExplore final : public DuelExplorer {
 public:
  explicit RaceExplore(const Start& start)
      : DuelExplorer(start, kToolWords, RaceBoard::open),
        target_(kTarget.read(start.fields)),
        rungs_(static_cast<int>(
            start.fields.number("rungs", 1, count_of(ladder(kLargestTarget, kTimes.least)), 1))) {}

 private:
  Rule own_rule() const { return {rule(kTimes), rule<Last>(kLast)}; }

  std::string own_figure(Ui& ui, Rect area) override {
    const Rule own = own_rule();
    if (tool() == 0) return show_ladder(ui, area, target_, rungs_, own);
    int rows = 1;
    while (own.row(rows).end <= kLargestTarget) ++rows;
    return show_bands(ui, area, target_, rows, rows, own);
  }

  // As in a mark task, the target itself is not asked about.
  std::unique_ptr<guess::Truth> truth_of(const Link& game) const override {
    Link link = game;
    kTarget.write(link, target_);
    return guess::truth_of_numbers(RaceBoard::open, link, std::min(target_ - 1, guess::kFurthestNumber));
  }

  bool rule_controls(Ui& ui, Flow& flow) override {
    return flow.step("target", ui.say("race.target"), target_, 1, kLargestTarget);
  }

  void enter(Ui& /*ui*/, int /*left*/) override { aim_guess(); }

  void own_controls(Ui& ui, Flow& flow) override {
    rule_controls(ui, flow);
    if (tool() == 0 && flow.button({"ladder/all", ui.say("race.ladder.all")}))
      rungs_ = count_of(own_rule().ladder_to(target_));
  }

  void save_own(Link& link) const override {
    kTarget.write(link, target_);
    if (rungs_ > 1) link.set("rungs", rungs_);
  }

  int target_;
  int rungs_;
};

}  // namespace

std::unique_ptr<Activity> open_explore(const Start& start) { return open_as<RaceExplore>(start); }

}  // namespace kavics::race
