#pragma once

#include "core/history.h"
#include "impartial/opponent.h"
#include "impartial/rules.h"

namespace kavics {

// A game in progress, with moves as text, so that what is built on it is compiled once for all rule sets.
// A ply counts the moves made so far.
class AnyMatch {
 public:
  explicit AnyMatch(Last last) : last_(last) {}
  virtual ~AnyMatch() = default;

  virtual int ply() const = 0;
  virtual void seek(int ply) = 0;
  virtual bool is_over() const = 0;
  // Whether the player to move at that ply loses against best play.
  virtual bool is_lost_at(int ply) const = 0;
  // The move that led to that ply, from 1.
  virtual std::string move_text(int ply) const = 0;
  // One for each legal move now, in the order of option().
  virtual std::vector<Prospect> prospects() const = 0;
  virtual std::string option(int index) const = 0;
  // Equal for positions that are the same game.
  virtual std::string key() const = 0;
  // Whether copying every move wins from here. Nothing where the rules know no copying.
  virtual std::optional<bool> can_copy() const = 0;

  Problem play(std::string_view move);
  // Starts again, and plays moves that are known to be legal.
  void replay(const std::vector<std::string>& moves);
  Side mover() const { return mover_at(ply()); }
  Last last() const { return last_; }
  Side winner() const { return last_ == Last::wins ? other(mover()) : mover(); }
  std::vector<std::string> moves() const;
  // Depends only on the seed, the ply and the position, so a reloaded game goes on as it would have.
  std::string reply(Opponent level, uint32_t seed) const;

 private:
  virtual Problem apply(std::string_view move) = 0;

  Last last_;
};

template <Rules R>
class Match final : public AnyMatch {
 public:
  using Position = typename R::Position;
  using Move = typename R::Move;

  explicit Match(R rules, Last last = Last::wins)
      : AnyMatch(last), rules_(std::move(rules)), history_({rules_.start(), Move{}}) {}

  const R& rules() const { return rules_; }
  const Position& position() const { return history_.now().position; }
  const Position& position(int at) const { return history_.at(at).position; }
  const Move& move(int at) const { return history_.at(at).move; }
  bool is_lost(const Position& at) const {
    if (last() == Last::loses) return rules_.is_lost_if_last_loses(at);
    if constexpr (HasFormula<R>) {
      return rules_.is_lost(at);
    } else {
      return rules_.value_of(at) == 0;
    }
  }

  int ply() const override { return history_.cursor(); }
  void seek(int to) override { history_.seek(to); }
  bool is_over() const override { return rules_.is_over(position()); }
  bool is_lost_at(int at) const override { return is_lost(position(at)); }
  std::string move_text(int at) const override { return rules_.write(move(at)); }
  std::string option(int index) const override { return rules_.write(rules_.moves(position())[index]); }

  std::string key() const override { return rules_.key(position()); }

  std::optional<bool> can_copy() const override {
    if constexpr (HasPairs<R>) {
      if (last() == Last::wins) return rules_.is_paired(position());
    }
    return std::nullopt;
  }

  std::vector<Prospect> prospects() const override {
    std::vector<Prospect> all;
    for (const Move& candidate : rules_.moves(position())) {
      const Position next = rules_.after(position(), candidate);
      all.push_back({rules_.is_over(next), is_lost(next), rules_.staying_power(next)});
    }
    return all;
  }

 private:
  struct Step {
    Position position;
    Move move;
  };

  Problem apply(std::string_view text) override {
    const Result<Move> read = rules_.read(position(), text);
    if (!read) return read.problem();
    history_.push({rules_.after(position(), *read), *read});
    return std::nullopt;
  }

  R rules_;
  History<Step> history_;
};

}  // namespace kavics
