#include "impartial/proof.h"

#include <algorithm>

#include "impartial/advice.h"

namespace kavics {

Proof::Proof(AnyMatch& match) {
  match.seek(0);
  if (!match.is_lost_at(0)) return;
  claims_.push_back({{}, match.key()});
  need_ = Need::reply;
}

Proof::Moves Proof::path() const {
  if (need_ == Need::first_move || need_ == Need::nothing) return {};
  Moves moves = claims_[open_].path;
  if (need_ == Need::answer) moves.push_back(claims_[open_].branches.back().reply);
  return moves;
}

std::optional<int> Proof::find_claim(const std::string& key) const {
  for (int index = 0; index < count_of(claims_); ++index) {
    if (claims_[index].key == key) return index;
  }
  return std::nullopt;
}

bool Proof::is_listed(const std::string& key) const {
  const std::vector<Branch>& branches = claims_[open_].branches;
  return std::any_of(branches.begin(), branches.end(),
                     [&key](const Branch& branch) { return branch.key == key; });
}

Result<Proof::Finding> Proof::take(AnyMatch& match, std::string_view step) {
  match.replay(path());
  if (step != kDone && (step != kCopy || !match.can_copy())) {
    if (const Problem problem = match.play(step)) return *problem;
    return need_ == Need::reply ? add_reply(match) : add_answer(match);
  }
  if (need_ != Need::reply) return Finding::too_soon;
  if (step == kCopy) {
    if (!*match.can_copy()) return Finding::unpaired;
    claims_[open_].is_by_copying = true;
  } else if (const std::string reply = missing_reply(match); !reply.empty()) {
    match.play(reply);
    add_reply(match);
    return Finding::forgotten;
  }
  close_claim();
  return Finding::sound;
}

Proof::Finding Proof::add_reply(AnyMatch& match) {
  if (is_listed(match.key())) return Finding::repeated;
  claims_[open_].branches.push_back({match.move_text(match.ply()), match.key()});
  if (!match.is_over()) need_ = Need::answer;
  return Finding::sound;
}

Proof::Finding Proof::add_answer(const AnyMatch& match) {
  if (!match.is_lost_at(match.ply())) return Finding::loses;
  if (!match.is_over() && !find_claim(match.key())) claims_.push_back({match.moves(), match.key()});
  const std::string move = match.move_text(match.ply());
  if (need_ == Need::first_move) {
    first_move_ = move;
  } else {
    claims_[open_].branches.back().answer = move;
    claims_[open_].branches.back().claim = find_claim(match.key());
  }
  need_ = claims_.empty() ? Need::nothing : Need::reply;
  return Finding::sound;
}

void Proof::close_claim() {
  claims_[open_].is_proved = true;
  if (open_ + 1 < count_of(claims_)) {
    ++open_;
  } else {
    need_ = Need::nothing;
  }
}

std::string Proof::missing_reply(AnyMatch& match) const {
  const int count = count_of(match.prospects());
  for (int index = 0; index < count; ++index) {
    std::string reply = match.option(index);
    match.play(reply);
    const bool is_missing = !is_listed(match.key());
    match.seek(match.ply() - 1);
    if (is_missing) return reply;
  }
  return {};
}

// The one that leaves the least to prove.
std::string Proof::best_answer(AnyMatch& match) const {
  std::string best;
  int least_work = INT32_MAX;
  for (const std::string& move : winning_moves(match)) {
    match.play(move);
    const int work = match.is_over()                    ? 0
                     : find_claim(match.key())          ? 1
                     : match.can_copy().value_or(false) ? 2
                                                        : 2 + count_of(match.prospects());
    match.seek(match.ply() - 1);
    if (work >= least_work) continue;
    least_work = work;
    best = move;
  }
  return best;
}

std::string Proof::next_step(AnyMatch& match) const {
  match.replay(path());
  if (need_ != Need::reply) return best_answer(match);
  if (match.can_copy().value_or(false)) return std::string(kCopy);
  const std::string reply = missing_reply(match);
  return reply.empty() ? std::string(kDone) : reply;
}

std::optional<Proof::Moves> Proof::finish(AnyMatch& match, int most_steps, int most_moves) const {
  Moves steps;
  for (Proof proof = *this; proof.need() != Need::nothing; proof.take(match, steps.back())) {
    match.replay(proof.path());
    if (count_of(steps) == most_steps || count_of(match.prospects()) > most_moves) return std::nullopt;
    steps.push_back(proof.next_step(match));
  }
  return steps;
}

}  // namespace kavics
