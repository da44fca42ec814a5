#include "games/dobble/view/explore.h"

#include "course/puzzle.h"
#include "course/task.h"
#include "games/dobble/course/course.h"
#include "games/dobble/course/deck_task.h"
#include "games/dobble/model/number_list.h"
#include "games/dobble/view/pieces.h"
#include "ui/explorer.h"
#include "ui/widgets/panel.h"

namespace kavics::dobble {
namespace {

enum Topic : uint8_t { kFano, kGrid, kMatrix, kFormula, kBuild, kMissing };

// The smallest size at which the formula fails.
constexpr int kFlawedSize = 5;

// The formula runs at any size, even one that has no full deck. Build reads its own.
int size_for(int topic, Fields& fields) {
  if (topic == kFormula) return kSize.usually(kFlawedSize).read(fields);
  return topic == kBuild ? kUsualSize : read_size(fields);
}

class Explore final : public Explorer {
 public:
  explicit Explore(const Start& start)
      : Explorer(start, kTopicWords, kGrid, kTopic.name),
        size_(size_for(tool(), start.fields)),
        seed_(start.seed),
        building_(start.fields, tool() == kBuild) {
    has_large_figures_ = true;
    open(start.fields);
  }

  void report(Report& report) const override {
    const Result<Deck> full = full_deck(shown_size());
    const Deck deck = tool() == kMissing ? Shortfall(seed_).present
                      : full             ? *full
                                         : lines_over(Arithmetic::modulo(shown_size() - 1));
    report.extras.raw("deck", Json::table(deck)).raw("names", Json::texts(names_));
  }

  bool is_busy() const override { return crossing_ && crossing_->cards().is_busy(); }
  void work() override { crossing_->cards().work(); }

 private:
  std::string figure(Ui& ui, Rect stage) override {
    names_.clear();
    for (int symbol = 1; symbol <= full_count(shown_size()); ++symbol)
      names_.push_back(picture_name(ui, symbol));
    if (tool() == kBuild) return building_.figure(ui, stage);
    if (puzzle_) {
      show_puzzle(ui, stage, *puzzle_);
      return puzzle_->feedback(ui);
    }
    const Ui::Group group(ui, {"stage", Role::group, ui.say("why.figure"), stage});
    return crossing_ ? crossing_->figure(ui, inside_stage(stage)) : formula_->figure(ui, inside_stage(stage));
  }

  void controls(Ui& ui, Flow& flow) override {
    if (crossing_) crossing_->controls(ui, flow);
    if (formula_) formula_->controls(ui, flow);
    if (tool() == kBuild) building_.controls(ui, flow);
    if (puzzle_) show_puzzle_buttons(ui, flow, *puzzle_);
    const bool restarts = puzzle_ && flow.button({"clear", ui.say("dobble.clear")});
    flow.row(0, kSmallGap);
    const bool has_size = tool() >= kGrid && tool() <= kFormula;
    const bool resized = has_size && flow.choose_among("size", ui.say("dobble.size"), kAllSizes, size_);
    if (!ui.is_figure) {
      flow.note(ui.say(concat({"dobble.topic.", kTopicWords[tool()], ".text"})));
      if (crossing_) crossing_->notes(ui, flow);
      if (formula_) formula_->notes(ui, flow);
    }
    if (tool() == kFormula || tool() == kBuild) offer_questions(ui, flow);
    // Only the formula can show a size that has no full deck.
    if (resized && tool() != kFormula && !full_deck(size_)) return pick_tool(ui, kFormula);
    if (restarts || resized) open_afresh();
  }

  void enter(Ui& ui, int left) override {
    if (tool() == kFormula && full_deck(size_)) size_ = kFlawedSize;
    // At that size the grid's lines are not straight, which is no way to meet them.
    if (left == kFormula && (size_ == kFlawedSize || !full_deck(size_))) size_ = kUsualSize;
    seed_ = ui.host.fresh_seed();
    open_afresh();
  }

  void save_settings(Link& link) const override {
    kSize.write(link, shown_size());
    if (crossing_) crossing_->save(link);
    if (formula_) formula_->save(link);
    building_.save(link, tool() == kBuild);
    if (!puzzle_) return;
    kSeed.write(link, seed_);
    const Shortfall lost(seed_);
    std::vector<std::string> work;
    for (const std::string& card : puzzle_->actions()) {
      if (lost.which(*read_list(card, 1, full_count(kUsualSize))) >= 0) work.push_back(card);
    }
    if (const std::string draft = puzzle_->draft(); !draft.empty() && draft != "0") work.push_back(draft);
    const std::optional<std::vector<int>> symbols = read_list(join(work, "-"), 0, full_count(kUsualSize));
    write_numbers(link, kFoundSymbols, symbols.value_or(std::vector<int>()));
  }

  std::vector<Made> made_in(const Fields& fields) const override {
    std::vector<Made> all{made(fields, kFoundSymbols.name, kMissing)};
    int size = Building::kLeast;
    for (const Key& key : kKeptPlaces) {
      const bool was_open = kBuiltPlaces.is_in(fields) && fields.word(kSize.name) == concat({size});
      all.push_back({key.name, (was_open ? kBuiltPlaces : key).read_text(fields),
                     tool() == kBuild && size == building_.size()});
      ++size;
    }
    return all;
  }

  // The size of the deck on the stage. Some topics have only one.
  int shown_size() const {
    if (tool() == kBuild) return building_.size();
    if (tool() == kFano) return kDeckSizes[0];
    return tool() == kMissing ? kUsualSize : size_;
  }

  void open(Fields& fields) {
    crossing_.reset();
    formula_.reset();
    puzzle_.reset();
    if (tool() < kFormula) crossing_.emplace(fields, static_cast<Figure>(tool()), shown_size());
    if (tool() == kFormula) formula_.emplace(fields, size_);
    if (tool() != kMissing) return;

    puzzle_ = draw_task(kinds(), "kind=missing&symbols=8&lost=2", fields, seed_);
    const std::vector<int> symbols = read_numbers(fields, kFoundSymbols, 1, full_count(kUsualSize));
    // The missing cards that have been found come first, and then the work that is not handed over.
    std::span<const int> rest = symbols;
    const Shortfall lost(seed_);
    for (; count_of(rest) >= kUsualSize && lost.which({rest.begin(), rest.begin() + kUsualSize}) >= 0;
         rest = rest.subspan(kUsualSize))
      puzzle_->take(join_numbers(rest.first(kUsualSize), "-"));
    if (rest.empty()) return;
    const Link work{"dobble", "task", {{std::string(kDraft.name), join_numbers(rest, "-")}}};
    Fields draft(work);
    puzzle_->restore_work(draft);
  }

  void open_afresh() {
    const Link bare{"dobble", "explore"};
    Fields fields(bare);
    open(fields);
  }

  int size_;
  uint32_t seed_;
  Building building_;
  // In any other topic, one of these three is open.
  mutable std::optional<Crossing> crossing_;
  std::optional<Formula> formula_;
  std::unique_ptr<Task> puzzle_;
  std::vector<std::string> names_;
};

}  // namespace

std::unique_ptr<Activity> open_explore(const Start& start) { return open_as<Explore>(start); }

}  // namespace kavics::dobble
