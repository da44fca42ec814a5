#include "games/coins/course/blind_task.h"
#include "games/coins/course/course.h"
#include "games/coins/model/escape.h"
#include "games/coins/view/glyphs.h"

namespace kavics::coins {
namespace {

constexpr Key kRounds = Key::number("rounds", Key::Role::rule, 3, 20, 10);

// Turn the table so that none of some flips wins. An action is a turn; after a loss it begins a new game.
class HoldOutTask final : public Task {
 public:
  explicit HoldOutTask(const Posing& posing)
      : Task(posing),
        knowledge_(read_table(posing.fields)),
        rounds_(kRounds.read(posing.fields)),
        refuge_(knowledge_.refuge()) {
    if (refuge_ == 0) {
      posing.fields.refuse(Phrase("coins.task.no_escape", {{"n", table().n}}));
      return;
    }
    if (kLaid.is_in(posing.fields)) {
      const std::string text = kLaid.read_text(posing.fields);
      story_.start = table().read(text).value_or(0);
      if ((knowledge_.only(story_.start) & refuge_) == 0)
        posing.fields.refuse(Phrase("coins.task.bad_start", {{"value", excerpt(text)}, {"n", table().n}}));
    }
    Random random(seed());
    while ((knowledge_.only(story_.start) & refuge_) == 0) story_.start = random.below(table().all() + 1);
    story_ = fresh_story();
  }

 private:
  const Table& table() const { return knowledge_.table(); }
  // A story begins with a flip. This one flips nothing, so that every real flip has a turn before it.
  Story fresh_story() const { return {story_.start, {0}}; }
  static int flips_in(const Story& story) { return count_of(story.moves) / 2; }
  bool is_lost() const { return table().is_won(story_.end(table())); }
  bool is_on() const { return !is_lost() && !is_solved(); }

  std::string question(const Catalogue& strings) const override {
    return say(strings, "ask", {{"count", rounds_}});
  }
  Tone tone() const override { return Tone::second; }
  Offers offers(const Catalogue& strings) const override {
    return is_lost() && !is_lingering() ? Offers{again_offer(strings)} : Offers();
  }

  std::vector<std::string> rules(const Catalogue& strings) const override {
    std::vector<std::string> all = table_rules(strings, table());
    all.push_back(say(strings, "about"));
    return all;
  }

  std::string news(const Catalogue& strings) const override {
    return is_on() ? say_coming(strings, table(), story_.end(table()), coming_flip(story_)) : "";
  }

  Scene scene() const override {
    return CoinsScene{.table = table(),
                      .doing = is_solved() ? CoinsScene::Doing::looking : CoinsScene::Doing::turning,
                      .story = story_,
                      .ringed = is_on() ? coming_flip(story_) : 0,
                      .survived = flips_in(story_) - (is_lost() ? 1 : 0),
                      .rounds = rounds_,
                      .shows_danger = hint_step() > 0 && is_on(),
                      .advised_turn = hint_step() > 1 && is_on() ? safe_turn(story_) : std::nullopt};
  }

  std::optional<int> safe_turn(Story story) const {
    const size_t next = story.moves.size();
    return survive(story) ? std::optional(story.moves[next]) : std::nullopt;
  }

  void try_again() override {
    if (is_lost()) story_ = fresh_story();
  }

  // The computer's next flip depends on the turn, so paper asks only for the first.
  std::vector<int> safe_turns() const {
    return knowledge_.dodges(story_.start, coming_flip(story_), refuge_);
  }

  Printing on_paper() const override { return {{260, 320}}; }
  std::string answer_on_paper(const Catalogue& strings, int /*round*/) const override {
    return say(strings, "answer",
               {{"turns", join_numbers(safe_turns(), ", ")}, {"shown", safe_turns().back()}});
  }

  Scene scene_on_paper(int /*round*/, bool is_key) override {
    Story story = story_;
    if (is_key) story.moves.push_back(safe_turns().back());
    return CoinsScene{
        .table = table(), .doing = CoinsScene::Doing::turning, .story = story, .ringed = coming_flip(story_)};
  }

  void save_question(Link& link) const override {
    save_table(table(), link);
    kLaid.write_text(link, table().write(story_.start));
    kRounds.write(link, rounds_);
  }

  Coins coming_flip(const Story& story) const {
    Random random(seed(), flips_in(story) + 1);
    return peeking_flip(knowledge_, refuge_, story.end(table()), random);
  }

  void turn(Story& story, int steps) const {
    const Coins flip = coming_flip(story);
    story.moves.push_back(steps);
    story.moves.push_back(flip);
  }

  // Adds turns and flips until all the rounds are survived. False if no turns do that.
  // Inside the refuge the first safe turn will do. Outside it the end is a few flips away, so all are tried.
  bool survive(Story& story) const {
    const Coins coins = story.end(table());
    if (table().is_won(coins)) return false;
    if (flips_in(story) == rounds_) return true;
    const bool is_safe = (knowledge_.only(coins) & refuge_) != 0;
    for (const int steps :
         knowledge_.dodges(coins, coming_flip(story), is_safe ? refuge_ : knowledge_.at_start())) {
      Story longer = story;
      turn(longer, steps);
      if (!survive(longer)) continue;
      story = longer;
      return true;
    }
    return false;
  }

  Actions solution() const override {
    Story story = story_;
    size_t from = story.moves.size();
    Actions actions;
    if (!survive(story)) {
      // A game that cannot be saved is played to its end, and then a new one is begun.
      for (; !table().is_won(story.end(table())); turn(story, 0)) actions.emplace_back("t0");
      story = fresh_story();
      from = story.moves.size();
      survive(story);
    }
    for (; from < story.moves.size(); from += 2) actions.push_back(concat({"t", story.moves[from]}));
    return actions;
  }

  Result<Mark> mark(std::string_view action) override {
    const Result<int> steps = table().read_turn(action);
    if (!steps) return steps.problem();
    try_again();
    turn(story_, *steps);
    if (!is_lost() && flips_in(story_) < rounds_) return Mark::step;
    linger(2 * kSlow);
    return is_lost() ? Mark::wrong : Mark::right;
  }

  std::string feedback(const Catalogue& strings) const override {
    if (is_lingering()) return {};
    if (is_solved()) return say(strings, "right", {{"count", rounds_}});
    if (!is_lost()) return {};
    const Downfall downfall = downfall_of(knowledge_, story_);
    return say(strings, downfall.turn == flips_in(story_) ? "caught" : "trapped",
               {{"number", downfall.turn}, {"turn", name_of(strings, concat({"t", downfall.safe_steps}))}});
  }

  std::string name_of(const Catalogue& strings, std::string_view action) const override {
    const Result<int> steps = table().read_turn(action);
    return say(strings, "steps", {{"count", steps ? *steps : 0}});
  }

  std::string answer(const Catalogue& strings) const override {
    const std::optional<int> steps = safe_turn(is_on() ? story_ : fresh_story());
    if (!steps) return say(strings, "too_late");
    return say(strings, "answer", {{"turn", name_of(strings, concat({"t", *steps}))}});
  }

  std::string answer_as_played(const Catalogue& strings) const override { return feedback(strings); }

  std::string hint(const Catalogue& strings, int step) const override {
    const bool has_traps = refuge_ != knowledge_.at_start();
    return step == 1 ? say(strings, has_traps ? "hint_traps" : "hint") : answer(strings);
  }

  Knowledge knowledge_;
  int rounds_;
  Belief refuge_;
  Story story_;
};

}  // namespace

std::unique_ptr<Task> pose_hold_out(const Posing& posing) { return std::make_unique<HoldOutTask>(posing); }

}  // namespace kavics::coins
