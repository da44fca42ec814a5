#pragma once

#include "impartial/match.h"

namespace kavics {

// A proof by cases that one player can win, as a pupil builds it. A claim says that whoever leaves a position
// can win. It is proved by answering every reply with a move that ends the game or leads to another claim.
// Positions with the same key are one claim, or one reply.
//
// Every call is given a solved match of the same start, and may leave it anywhere.
class Proof {
 public:
  using Moves = std::vector<std::string>;

  struct Branch {
    std::string reply;
    std::string key;  // after the reply
    // Empty while it is owed, and where the reply has ended the game.
    std::string answer;
    // Where the answer leads, unless it ends the game.
    std::optional<int> claim;
  };

  struct Claim {
    Moves path;  // from the start
    std::string key;
    std::vector<Branch> branches;
    bool is_proved = false;
    bool is_by_copying = false;
  };

  // What the proof is waiting for.
  enum class Need : uint8_t { first_move, reply, answer, nothing };

  // Beside moves, these are steps of a proof: that no reply is left, and that copying answers every one.
  static constexpr std::string_view kDone = "done";
  static constexpr std::string_view kCopy = "copy";

  enum class Finding : uint8_t {
    sound,
    repeated,   // a reply that is the same as one that is listed; nothing changes
    too_soon,   // kDone or kCopy while a move is owed; nothing changes
    loses,      // the match is left after that move
    forgotten,  // a reply is missing, and has now been played
    unpaired,   // there is nothing to copy
  };

  // The start must have a move.
  explicit Proof(AnyMatch& match);

  Need need() const { return need_; }
  const std::vector<Claim>& claims() const { return claims_; }
  // The one that is being proved, while a reply or an answer is needed.
  int open_claim() const { return open_; }
  // The move that First wins by, where First can.
  const std::string& first_move() const { return first_move_; }
  // From the start to where the next move is to be made.
  Moves path() const;

  // Refuses an illegal move. After a move the match is left where that has led.
  Result<Finding> take(AnyMatch& match, std::string_view step);
  // A step that is sound, and keeps the proof short.
  std::string next_step(AnyMatch& match) const;
  // The steps that finish it. Nothing if that takes more steps, or meets a position with more moves.
  std::optional<Moves> finish(AnyMatch& match, int most_steps = INT32_MAX, int most_moves = INT32_MAX) const;

 private:
  Finding add_reply(AnyMatch& match);
  Finding add_answer(const AnyMatch& match);
  void close_claim();
  std::optional<int> find_claim(const std::string& key) const;
  bool is_listed(const std::string& key) const;
  std::string missing_reply(AnyMatch& match) const;
  std::string best_answer(AnyMatch& match) const;

  Need need_ = Need::first_move;
  std::vector<Claim> claims_;
  int open_ = 0;
  std::string first_move_;
};

}  // namespace kavics
