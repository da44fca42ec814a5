#include "support/player.h"

#include <stdexcept>

#include "app/games.h"
#include "app/modules.h"
#include "support/files.h"
#include "support/page.h"

namespace kavics::test {

using Phase = PointerEvent::Phase;

std::string Device::read(std::string_view key) const {
  ++reads;
  const auto found = entries.find(std::string(key));
  return found == entries.end() ? "" : found->second;
}

bool Device::write(std::string_view key, std::string_view text) {
  ++writes;
  if (text.empty()) {
    entries.erase(std::string(key));
  } else if (!is_full) {
    entries[std::string(key)] = text;
  }
  return text.empty() || !is_full;
}

std::vector<std::string> Device::keys(std::string_view prefix) const {
  ++reads;
  std::vector<std::string> found;
  for (const auto& entry : entries) {
    if (entry.first.starts_with(prefix)) found.push_back(entry.first);
  }
  return found;
}

Player::Player(std::string_view link, const Player& neighbour)
    : Player(link, {1024, 768}, true, neighbour.device_) {}

Player::Player(std::string_view link, Point size, bool reduced_motion, std::shared_ptr<Device> device)
    : device_(std::move(device)), reduced_motion_(reduced_motion) {
  Ui& ui = app_.ui();
  ui.host.device().attach(*device_);
  ui.host.seed_with(device_->tabs_opened++);
  ui.paint.add_font(false, read_file(KAVICS_FONTS "/regular.ttf"));
  ui.paint.add_font(true, read_file(KAVICS_FONTS "/bold.ttf"));
  for (const std::string_view language : kLanguages) {
    ui.host.deliver(concat({"text/", language}), catalogue_source(std::string(language)));
  }
  for (const Game* game : all_games()) {
    for (const View& view : game->views) {
      ui.host.deliver(module_of({std::string(game->id), std::string(view.name)}), "linked in");
    }
  }
  for (const auto* view : {"play", "make"}) ui.host.deliver(module_of({"lesson", view}), "linked in");
  for (const auto* page : {"", "questions"}) ui.host.deliver(module_of({page}), "linked in");
  app_.set_display({size, 1, false, reduced_motion});
  const std::string refusal = link == kNoLink ? "" : open(link);
  if (!refusal.empty()) throw std::runtime_error(refusal);
}

// The focus goes to a control, or to the first one inside a container.
void Player::enter(const std::string& id) {
  Ui& ui = app_.ui();
  for (const Node& each : nodes()) {
    ui.set_focus(each.id, true);
    if (each.is_control() && ui.has_focus_within(id)) return;
  }
  ui.set_focus(id, true);
}

void Player::update() {
  constexpr int kImpatientSlices = 4;
  int slices = 0;
  const auto should_work = [&] { return app_.is_busy() && (is_patient_ || slices < kImpatientSlices); };
  do {
    for (; should_work(); ++slices) app_.work();
    app_.update(now_);
    if (const std::string id = app_.ui().take_focus_request(); !id.empty() && !app_.ui().focused().empty()) {
      enter(id);
    }
  } while (serve_requests(app_.ui().host, &events_) || should_work());
}

std::string Player::open(std::string_view link) {
  const std::optional<std::string> refusal = app_.open(link);
  update();
  return refusal.value_or("");
}

void Player::hear_store() {
  app_.store_changed();
  update();
}

std::string Player::return_to(std::string_view link) {
  const std::optional<std::string> refusal = app_.open(link, true);
  update();
  return refusal.value_or("");
}

std::string Player::play(std::string_view move) {
  const std::optional<std::string> refusal = app_.play(move);
  update();
  return refusal.value_or("");
}

void Player::touch(Phase phase, int finger, Point at) {
  if (phase == Phase::down) app_.ui().input.interrupt_double();
  point(phase, finger, at);
}

void Player::point(Phase phase, int finger, Point at) {
  app_.point({phase, false, finger, at * app_.scale().zoom, now_});
  update();
}

// A dialog is closed first, as a person would close it.
bool Player::can_reach(std::string_view id) {
  const auto press = [this](std::string_view button) {
    if (!find(button)) return;
    app_.ui().input.activate(button, now_);
    update();
  };
  for (const std::string_view way : {"", "menu", "map"}) {
    for (const std::string_view open :
         {"menu-sheet/close", "map-sheet/close", "rules-sheet/close", "log-sheet/close"}) {
      if (!find(id)) press(open);
    }
    if (!find(id)) press(way);
  }
  return find(id) != nullptr;
}

const Node& Player::reach(std::string_view id) {
  can_reach(id);
  return node(id);
}

void Player::tap(std::string_view id) {
  // The focus brings a level of the map into view, as a finger would.
  if (id.starts_with("level/") && reach(id).rect.empty()) focus(id);
  const Point centre = reach(id).rect.centre();
  touch(Phase::down, 0, centre);
  touch(Phase::up, 0, centre);
}

void Player::double_tap(std::string_view id) {
  const Point centre = reach(id).rect.centre();
  tap(id);
  tap_again(centre);
}

void Player::tap_again(Point at) {
  point(Phase::down, 0, at);
  point(Phase::up, 0, at);
}

void Player::drag(Point from, Point to) {
  touch(Phase::down, 0, from);
  touch(Phase::move, 0, mix(from, to, 0.5f));
  touch(Phase::move, 0, to);
  touch(Phase::up, 0, to);
}

void Player::activate(std::string_view id) {
  const std::string known = reach(id).id;
  app_.ui().set_focus(known, true);
  app_.ui().input.activate(known, now_);
  update();
}

void Player::focus(std::string_view id) {
  app_.ui().set_focus(node(id).id, true);
  app_.ui().input.interrupt_double();
  update();
}

void Player::press(std::string_view key, bool repeat) {
  Ui& ui = app_.ui();
  ui.press_key({key, now_, repeat});
  update();
  if (ui.input.was_taken() || (key != "Enter" && key != "Space")) return;
  ui.input.activate(ui.focused(), now_);
  update();
}

void Player::type(std::string_view id, std::string_view text) {
  app_.ui().input.edit(node(id).id, text);
  update();
}

void Player::wait(double milliseconds) {
  constexpr double kFrame = 50;
  const double end = now_ + milliseconds;
  while (now_ < end) {
    const double wake = app_.ui().motion.next_wake().value_or(end);
    now_ = std::min(wake > now_ ? wake : now_ + kFrame, end);
    update();
  }
}

void Player::resize(Point size) {
  app_.set_display({size, 1, false, reduced_motion_});
  update();
}

const Node* Player::find(std::string_view id) {
  for (const Node& candidate : nodes()) {
    if (candidate.id == id) return &candidate;
  }
  return nullptr;
}

const Node& Player::node(std::string_view id) {
  if (const Node* found = find(id)) return *found;
  throw std::runtime_error(concat({"no node ", id, " at ", app_.link()}));
}

std::vector<std::string> Player::legal_moves() {
  std::vector<std::string> moves;
  for (const Node& each : nodes()) {
    if (!each.move.empty()) moves.push_back(each.move);
  }
  return moves;
}

std::string Player::text() {
  std::string all;
  for (const Node& each : nodes()) all += each.label + "\n";
  return all;
}

std::string Player::field(std::string_view key) { return Fields(*Link::parse(app_.link())).exact(key); }

}  // namespace kavics::test
