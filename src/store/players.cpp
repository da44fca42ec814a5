#include "store/players.h"

#include <algorithm>

namespace kavics {
namespace {

constexpr std::string_view kCurrent = "player";
constexpr int kLongestId = 12;
constexpr int kMostPebbles = 9999;

std::string key_of(std::string_view id) { return concat({kPlayersFolder, id}); }

bool is_players_own(std::string_view key) { return !is_setting(key) && !EntryKind::of(key).is_of_device; }

}  // namespace

Player Player::read(std::string_view id, std::string_view value) {
  const size_t colon = value.find(':');
  const int64_t pebble = std::min<int64_t>(parse_count(value.substr(0, colon)).value_or(0), kMostPebbles);
  return {std::string(id), static_cast<int>(pebble), std::string(value.substr(colon + 1))};
}

std::vector<std::string_view> names_in(std::string_view name) {
  std::vector<std::string_view> names = split(name, '&');
  for (std::string_view& each : names) each = trimmed(each);
  return names;
}

bool is_id(std::string_view text) {
  return !text.empty() && text.size() <= kLongestId &&
         text.find_first_not_of("0123456789abcdefghijklmnopqrstuvwxyz") == text.npos;
}

std::vector<Player> Players::all() const {
  std::vector<Player> players;
  for (const Stored& entry : store_.list(kPlayersFolder)) {
    const Player player = Player::read(entry.key.substr(kPlayersFolder.size()), entry.value);
    players.insert(std::ranges::lower_bound(players, player.pebble, {}, &Player::pebble), player);
  }
  return players;
}

std::optional<Player> Players::find(std::string_view id) const {
  const std::string value = id.empty() ? "" : store_.read(key_of(id));
  return value.empty() ? std::nullopt : std::optional(Player::read(id, value));
}

std::string Players::folded(std::string_view name) const {
  const std::string whole = store_.backing().folded(name);
  std::vector<std::string> names;
  for (const std::string_view each : names_in(whole))
    names.emplace(std::lower_bound(names.begin(), names.end(), each), each);
  return join(names, kNameSeparator);
}

std::vector<Player> Players::named(std::string_view name) const {
  const std::string wanted = folded(name);
  std::vector<Player> players = all();
  std::erase_if(players, [&](const Player& player) { return folded(player.name) != wanted; });
  return players;
}

Player Players::current() const {
  const std::optional<Player> stored = find(store_.read(kCurrent));
  return stored ? *stored : newcomer();
}

Player Players::newcomer() const {
  while (find(store_.next_id())) store_.use_id();
  Player player{store_.next_id()};
  for (const Player& known : all()) player.pebble += known.pebble == player.pebble ? 1 : 0;
  return player;
}

std::string Players::take_id() const {
  std::string id = newcomer().id;
  store_.use_id();
  return id;
}

void Players::save(const Player& player) {
  if (player.id == store_.next_id()) store_.use_id();
  store_.write(key_of(player.id), player.value());
}

void Players::choose(const Player& player) {
  save(player);
  if (store_.read(kCurrent) != player.id) store_.write(kCurrent, player.id);
}

std::vector<Stored> Players::remove(const Player& player) {
  std::vector<Stored> gone = store_.list(player.folder());
  const std::string key = key_of(player.id);
  if (const std::optional<Stored> own = Stored::read(key, store_.backing().read(key))) gone.push_back(*own);
  for (const std::string& each : store_.backing().keys(player.folder())) store_.backing().write(each, "");
  store_.write(key, "");
  if (store_.read(kCurrent) == player.id) store_.write(kCurrent, "");
  return gone;
}

const Player& Storage::player() const {
  const std::optional<Player> stored =
      is_settled_ ? std::nullopt : Players(*store_).find(store_->read(kCurrent));
  if (stored) {
    player_ = *stored;
    is_settled_ = true;
  }
  return player_;
}

void Storage::belong_to(const Player& player) {
  player_ = player;
  is_settled_ = true;
}

std::string Storage::whole(std::string_view key) const {
  return is_players_own(key) ? concat({player().folder(), key}) : std::string(key);
}

void Storage::write(std::string_view key, std::string_view value) {
  Players players(*store_);
  if (!value.empty() && is_players_own(key) && !players.find(player().id)) players.choose(player_);
  store_->write(whole(key), value);
}

std::vector<std::string> Storage::list(std::string_view folder) const {
  std::vector<std::string> values;
  for (Stored& entry : store_->list(whole(folder))) values.push_back(std::move(entry.value));
  return values;
}

}  // namespace kavics
