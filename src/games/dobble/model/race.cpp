#include "games/dobble/model/race.h"

#include <algorithm>
#include <cmath>

#include "core/random.h"

namespace kavics::dobble {
namespace {

// Of Random. The deal has stream 0.
constexpr uint32_t kSearchStreams = 1000;
constexpr uint32_t kTieStreams = 2000;

int from_top(const std::vector<int>& cards, int depth) {
  return depth < count_of(cards) ? cards[cards.size() - 1 - depth] : -1;
}

}  // namespace

// Links rely on this deal: do not change it.
Race::Race(Deck deck, int cards, int players, uint32_t seed) : deck_(std::move(deck)), hands_(players) {
  std::vector<int> order;
  for (int card = 0; card < count_of(deck_); ++card) order.push_back(card);
  Random(seed).shuffle(order);
  pile_.push_back(order[0]);
  for (int dealt = 0; dealt < (cards - 1) / players * players; ++dealt) {
    hands_[dealt % players].push_back(order[1 + dealt]);
  }
}

int Race::hand(int player, int depth) const { return from_top(hands_[player], depth); }

int Race::middle(int depth) const { return from_top(pile_, depth); }

int Race::match(int player) const { return shared(deck_[hand(player)], deck_[middle()])[0]; }

std::optional<int> Race::winner() const {
  if (last_mover_ >= 0 && left(last_mover_) == 0) return last_mover_;
  return std::nullopt;
}

void Race::advance(int player) {
  moves_.push_back(concat({player, "-", match(player)}));
  pile_.push_back(hand(player));
  hands_[player].pop_back();
  last_mover_ = player;
}

Problem Race::play(std::string_view move, int allowed) {
  const std::string quoted = excerpt(move);
  if (winner()) return Phrase("move.after_end", {{"move", quoted}});
  const auto parts = parse_counts(move);
  if (!parts || parts->size() != 2) return Phrase("dobble.move.unreadable", {{"move", quoted}});
  if ((*parts)[0] >= allowed)
    return Phrase("dobble.move.no_player", {{"move", quoted}, {"last", allowed - 1}});
  const int player = static_cast<int>((*parts)[0]);
  if ((*parts)[1] != match(player)) return Phrase("dobble.move.no_match", {{"move", quoted}});
  advance(player);
  return std::nullopt;
}

float search_time(Opponent speed, int size, uint32_t seed, int ply) {
  const float usual = speed == Opponent::easy ? 9000 : speed == Opponent::perfect ? 2400 : 5000;
  const float luck = 0.7f + 0.6f * Random(seed, kSearchStreams + ply).fraction();
  return usual * luck * std::sqrt(static_cast<float>(size) / kUsualSize);
}

int first_claimant(const std::vector<Claim>& claims, uint32_t seed, int ply) {
  // Browsers round event times to as much as a millisecond.
  constexpr double kSameMoment = 1;
  const double earliest = std::ranges::min(claims, {}, &Claim::began).began;
  std::vector<int> tied;
  for (int player = 0; player < kMostPlayers; ++player) {
    const auto is_tied = [&](Claim claim) {
      return claim.player == player && claim.began <= earliest + kSameMoment;
    };
    if (std::any_of(claims.begin(), claims.end(), is_tied)) tied.push_back(player);
  }
  return Random(seed, kTieStreams + ply).pick(tied);
}

}  // namespace kavics::dobble
