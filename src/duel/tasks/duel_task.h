#pragma once

#include "course/task.h"
#include "duel/duel.h"

namespace kavics {

// Refuses the link for its start, which the string `key` gets as {start}.
void refuse_start(const Posing& posing, const Duel& duel, std::string_view key);
// For a kind that is about the standard rule alone.
void refuse_variant(const Posing& posing, Keys keys);

// A game whose moves are no actions.
struct TrialScene {
  Action show(Ui& ui, Rect stage) const;

  DuelScene game;
  int slip = 0;  // Duel::slip
};

// A task on a duel's board. It meets a wrong answer with a trial: the answer is played out against the
// perfect computer, which wins. Nothing in a trial is an action.
class DuelTask : public Task {
 public:
  std::string feedback(const Catalogue& strings) const final;
  // A changed rule is stated first.
  std::string question(const Catalogue& strings) const final;
  std::vector<std::string> rules(const Catalogue& strings) const final { return duel_.rules(strings); }
  Scene scene() const final;
  float pause() const override;

 protected:
  DuelTask(const Posing& posing, OpenBoard open)
      : Task(posing), duel_{open, open(posing.fields), {Opponent::perfect, Side::first}, posing.seed} {}

  AnyMatch& match() const { return duel_.match(); }
  void save_question(Link& link) const override;
  void go_on() override { on_show().reply(); }
  Prompt describe(const Catalogue& strings) const override;
  // A hint is about the question.
  void give_hint(int /*step*/) override { trial_.reset(); }

  virtual std::string ask(const Catalogue& strings) const = 0;
  // Whether ask() says enough of the rule by itself.
  virtual bool states_rule() const { return false; }
  // Whether a screen reader needs to be told the position on its board.
  virtual bool shows_position() const { return false; }
  // These are asked only while there is no trial. An action ends a trial.
  virtual Result<Mark> judge(std::string_view action) = 0;
  virtual std::string remark(const Catalogue& strings) const = 0;
  virtual Scene own_scene() const = 0;
  virtual Offers own_offers(const Catalogue& /*strings*/) const { return {}; }
  virtual Upshot own_choice(std::string_view /*id*/) { return {}; }

  // Reads the key `known`, up to `most`.
  void read_known(const Posing& posing, int most);
  // Refuses a start that the keys `turns`, `odds` or `winner` do not want. They only steer the drawing of a
  // pattern, so they are not saved.
  void refuse_unwanted(const Posing& posing) const;
  // The scene with what is known, the clues of the hint that is open, and the look of its part of the path.
  DuelScene dressed(DuelScene scene) const;
  // What a trial shows of the question.
  virtual void dress_trial(DuelScene& /*scene*/) const {}
  // One of the first part's short lines.
  std::string brief(const Catalogue& strings, std::string_view name) const {
    return say_own(strings, concat({"task.brief.", name}));
  }

  // The first two hints. In free play the second may name a move that wins, which would give a task away.
  std::string nudge(const Catalogue& strings, int step) const;
  // The person has just played the last of these moves, which loses.
  Mark play_out(const std::vector<std::string>& moves);
  // The person has said of a place that it is winning, and it is not; or the other way round.
  Mark play_out(int place, bool is_winning);
  bool has_trial() const { return trial_.has_value(); }
  void leave_trial() { trial_.reset(); }

  Duel duel_;
  Marks known_;
  // Of the last hint that was given.
  Clues clues_;

 private:
  struct Trial {
    Duel duel;
    // The key of its string, which gets ".over" once it is lost, and ".stuck" if no move can be made at all.
    std::string_view words;
    // Its short line, in the first part.
    std::string_view brief;
    // Of a mark. Otherwise it is about the move that led to `first_ply`.
    std::optional<int> place;
    int first_ply = duel.match().ply();
  };

  const Duel& on_show() const { return trial_ ? trial_->duel : duel_; }
  Result<Mark> mark(std::string_view action) final;
  Offers offers(const Catalogue& strings) const final;
  Upshot choose(std::string_view id) final;
  std::string explain(const Catalogue& strings, const Phrase& refusal) const final {
    return duel_.board->explain(strings, refusal);
  }

  int known_limit_ = 0;
  std::optional<Trial> trial_;
};

}  // namespace kavics
