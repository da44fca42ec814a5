#include "duel/duel_explorer.h"
#include "games/fibonacci/model/rules.h"
#include "games/fibonacci/view/board.h"
#include "games/fibonacci/view/figures.h"
#include "games/fibonacci/view/game.h"

namespace kavics::fibonacci {
namespace {

enum Tool : uint8_t { kBlocks, kWatch, kMap };
constexpr std::string_view kToolWords[] = {"blocks", "watch", "map", "guess"};
constexpr std::string_view kRuleWords[] = {"last", "total"};
// Twelve blocks are as many as a phone has room for.
constexpr int kLargestNumber = 376;

class FibonacciExplore final : public DuelExplorer {
 public:
  explicit FibonacciExplore(const Start& start)
      : DuelExplorer(start, kToolWords, FibonacciBoard::open),
        number_(static_cast<int>(start.fields.number("pile", kSmallestPile, kLargestNumber, 50))),
        by_total_(start.fields.choice("cap", kRuleWords) == 1),
        transcript_(number_) {
    blocks_.restore(start.fields, kLargestNumber);
    if (!start.fields.has("watched")) return;
    const std::string watched = start.fields.word("watched");
    set_aside_ = Transcript::read(watched, kLargestNumber);
    if (!set_aside_) start.fields.refuse(Phrase("fibonacci.bad_watched", {{"value", excerpt(watched)}}));
    change_pile();
  }

 private:
  bool offers(int tool) const override { return tool >= kMap || variant().is_standard(); }

  std::vector<Made> made_in(const Fields& fields) const override {
    std::vector<Made> all = DuelExplorer::made_in(fields);
    all.insert(all.end(), {made(fields, "blocks", kBlocks), made(fields, "watched", kWatch)});
    return all;
  }

  void change_pile() {
    if (transcript_.has_begun()) set_aside_ = transcript_;
    const bool is_back = set_aside_ && set_aside_->pebbles() == number_;
    transcript_ = is_back ? *std::exchange(set_aside_, std::nullopt) : Transcript(number_);
  }

  std::string own_figure(Ui& ui, Rect area) override {
    if (tool() == kBlocks) return blocks_.build(ui, area, number_);
    if (tool() == kWatch) return transcript_.show(ui, area);
    if (by_total_ && variant().is_standard()) return show_map(ui, area, chosen_, is_lost_by_total);
    const Match<FibonacciRules> match({.times = rule(kTimes)}, rule<Last>(kLast));
    return show_map(ui, area, chosen_, [&match](Pile pile) { return match.is_lost(pile); });
  }

  void own_controls(Ui& ui, Flow& flow) override {
    if (tool() == kMap) {
      if (variant().is_standard()) {
        flow.choose("map/rule", "fibonacci.rule", kRuleWords, by_total_);
        flow.note(ui.say(by_total_ ? "fibonacci.rule.total.note" : "fibonacci.rule.last.note"));
      }
      flow.step("map/pile", ui.say("play.pebbles"), chosen_.pebbles, 1, kMapPiles);
      flow.step("map/cap", ui.say("fibonacci.map.cap"), chosen_.cap, 1, kMapCaps);
    } else if (flow.step("pile", ui.say("play.pebbles"), number_, kSmallestPile, kLargestNumber)) {
      change_pile();
    }
  }

  void save_own(Link& link) const override {
    link.set("pile", number_);
    if (by_total_) link.set("cap", kRuleWords[1]);
    blocks_.save(link);
    if (transcript_.has_begun() || set_aside_) {
      link.set("watched", (transcript_.has_begun() ? transcript_ : *set_aside_).write());
    }
  }

  int number_;
  bool by_total_;
  Blocks blocks_;
  Transcript transcript_;
  // The last game that was begun, while another pile is shown.
  std::optional<Transcript> set_aside_;
  Pile chosen_{13, 4};
};

}  // namespace

std::unique_ptr<Activity> open_explore(const Start& start) { return open_as<FibonacciExplore>(start); }

}  // namespace kavics::fibonacci
