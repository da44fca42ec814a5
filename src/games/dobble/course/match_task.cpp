// The race without a rival: find the match of one pair of cards after another.
#include "games/dobble/course/deck_task.h"

#include "ui/widgets/panel.h"

namespace kavics::dobble {
namespace {

constexpr int kMatches = 4;

std::string spoken_card(const Catalogue& strings, const Deck& deck, int card) {
  return strings.say("dobble.card",
                     {{"number", card % 2 + 1}, {"symbols", picture_names(strings, deck[card])}});
}

struct MatchScene {
  Action show(Ui& ui, Rect stage) const {
    felt(ui, stage, kNight);
    const Ui::Group group(ui, {"stage", Role::group, ui.say("dobble.task.match.title"), stage});
    const Rect area = inside_stage(stage);
    Cards& cards =
        ui.motion.object(concat({"dobble/", seed}), [this] { return Cards(deck, Symbols(), seed); });
    cards.gallery().fetch(ui);
    // Two circles along the diagonal are larger than two side by side.
    const float radius = std::min((area.w + area.h - std::sqrt(2 * area.w * area.h)) / 2, area.shorter() / 2);
    const Point corner = Point{area.w, area.h} / 2 - Point{radius, radius};
    int tapped = 0;
    // Each new card takes the place of the older one.
    for (const int side : {0, 1}) {
      const Disc disc{area.centre() + corner * (2.f * side - 1), std::max(radius * 0.95f, 1.f)};
      tapped = std::max(tapped, show_card(ui, pair + (pair + side) % 2, disc, cards));
    }
    return tapped == 0 ? "" : concat({tapped});
  }

  // Returns the symbol that was tapped, or 0.
  int show_card(Ui& ui, int card, Disc disc, Cards& cards) const {
    const float grown = ease_back(ui.motion.appear(concat({"dealt/", card}), kGentle));
    const Painter::Turn pop(ui.paint, disc.centre, 0, {grown, grown});
    cards.draw(ui, card, disc, kBrightPlayers[card % 2]);
    if (found != 0) cards.ring_symbol(ui, card, found, disc, kGold);
    if (missed != 0) cards.ring_symbol(ui, card, missed, disc, kRust);
    const Ui::Group board(
        ui, {concat({"card/", card % 2}), Role::board, spoken_card(ui, deck, card), disc.rect()});
    int tapped = 0;
    const Layout& layout = cards.layout(card);
    for (int place = 0; place < count_of(layout) && found == 0; ++place) {
      const int symbol = deck[card][place];
      const float radius = std::max(layout[place].size() * disc.radius / 2, kTouchSize / 2);
      if (ui.add({.id = concat({"card/", card % 2, "/", place}),
                  .label = picture_name(ui, symbol),
                  .rect = Rect::around(disc.at(layout[place].centre()), radius).clipped(disc.rect()),
                  .move = concat({symbol}),
                  .round = true})) {
        tapped = symbol;
      }
    }
    return tapped;
  }

  const Deck& deck;
  uint32_t seed;
  int pair;
  // Symbols, or 0.
  int missed;
  int found;
};

class MatchTask final : public DeckTask {
 public:
  explicit MatchTask(const Posing& posing) : DeckTask(posing, {3, 4, 5, 6, 8}, 3) {
    Random random(posing.seed);
    deck_ = shuffled_deck(size(), random);
    // The same match twice running would be found without looking.
    const auto repeats = [this] {
      for (int pair = 1; pair < kMatches; ++pair) {
        if (match_of(pair) == match_of(pair - 1)) return true;
      }
      return false;
    };
    while (repeats()) random.shuffle(deck_);
  }

  Actions solution() const override {
    Actions all;
    for (int pair = pair_; pair < kMatches; ++pair) all.push_back(concat({match_of(pair)}));
    return all;
  }

  std::string question(const Catalogue& strings) const override { return say(strings, "ask"); }

  std::string feedback(const Catalogue& strings) const override {
    if (is_solved()) return answer(strings);
    if (missed_ != 0) return say(strings, "wrong", {{"name", picture_name(strings, missed_)}});
    return pair_ == 0 ? "" : say(strings, "next", {{"pair", pair_ + 1}, {"pairs", kMatches}});
  }

  std::string answer(const Catalogue& strings) const override { return answer_to(strings, pair_); }

  std::string name_of(const Catalogue& strings, std::string_view action) const override {
    return picture_name(strings, *read_number(action, 1, symbols()));
  }

 private:
  int match_of(int pair) const { return shared(deck_[pair], deck_[pair + 1])[0]; }

  std::string answer_to(const Catalogue& strings, int pair) const {
    return say(strings, "right", {{"name", picture_name(strings, match_of(pair))}});
  }

  Printing on_paper(const Catalogue& strings) const override {
    std::vector<std::string> answers;
    for (int pair = 0; pair < kMatches; ++pair) answers.push_back(answer_to(strings, pair));
    return {join(answers, "\n"), size() < 5 ? Point{230, 130} : Point{440, 230}, 0, kMatches};
  }

  Scene scene_on_paper(int round, bool is_key) override {
    return MatchScene{deck_, seed(), round, 0, is_key ? match_of(round) : 0};
  }

  Result<Mark> mark(std::string_view action) override {
    const Result<int> symbol = read_number(action, 1, symbols());
    if (!symbol) return symbol.problem();
    missed_ = *symbol == match_of(pair_) ? 0 : *symbol;
    if (missed_ != 0) return Mark::wrong;
    if (pair_ + 1 == kMatches) return Mark::right;
    ++pair_;
    return Mark::step;
  }

  Prompt describe(const Catalogue& strings) const override {
    Prompt prompt = Task::describe(strings);
    if (is_solved() || missed_ != 0) return prompt;
    const int odd = pair_ % 2;
    prompt.news = concat(
        {spoken_card(strings, deck_, pair_ + odd), ". ", spoken_card(strings, deck_, pair_ + 1 - odd), "."});
    return prompt;
  }

  Scene scene() const override {
    return MatchScene{deck_, seed(), pair_, missed_, is_solved() ? match_of(pair_) : 0};
  }

  Deck deck_;
  int pair_ = 0;
  // The last answer if it was wrong, or 0.
  int missed_ = 0;
};

}  // namespace

std::unique_ptr<Task> pose_match(const Posing& posing) { return std::make_unique<MatchTask>(posing); }

}  // namespace kavics::dobble
