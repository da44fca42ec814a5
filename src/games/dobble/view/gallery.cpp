#include "games/dobble/view/gallery.h"

#include "games/dobble/model/symbols.h"

namespace kavics::dobble {
namespace {

std::string resource_of(std::string_view key) { return concat({"symbol/", key}); }

PictureId picture_in(std::string_view bytes) {
  return bytes.size() < kSymbolHeader ? 0
                                      : static_cast<uint8_t>(bytes[0]) | static_cast<uint8_t>(bytes[1]) << 8;
}

}  // namespace

PictureId picture_of(Host& host, std::string_view key) {
  const std::string* bytes = host.resource(resource_of(key));
  return bytes ? picture_in(*bytes) : 0;
}

Gallery::Gallery(std::vector<std::string> keys, const std::vector<std::string>& other_keys)
    : symbols_(count_of(keys)), keys_(std::move(keys)) {
  for (int symbol = 1; symbol <= symbols_; ++symbol) others_.push_back(symbol);
  for (int symbol = 1; symbol <= count_of(other_keys); ++symbol) {
    if (other_keys[symbol - 1].empty()) continue;
    keys_.push_back(other_keys[symbol - 1]);
    others_.push_back(symbol);
    others_[symbol - 1] = count_of(keys_);
  }
  names_ = keys_;
  entries_ = std::vector<Entry>(keys_.size());
  waiting_ = count_of(keys_);
}

bool Gallery::share_a_face(int one, int other) const {
  const auto text = [this](int face) { return folded(key(face).substr(1)); };
  for (const int face : {one, other_face(one)}) {
    for (const int rival : {other, other_face(other)}) {
      if (key(face)[0] != 'b' && key(rival)[0] != 'b' && text(face) == text(rival)) return true;
    }
  }
  return false;
}

void Gallery::report(Json& extras) const {
  std::vector<std::string> names;
  std::vector<std::string> faces;
  for (int symbol = 1; symbol <= symbols_; ++symbol) {
    names.push_back(name(symbol));
    faces.push_back(name(other_face(symbol)));
  }
  extras.raw("names", Json::texts(names));
  if (has_pairs()) extras.raw("faces", Json::texts(faces));
}

void Gallery::name_all(const Catalogue& strings) {
  // This sentence differs between languages, and so tells when the names are out of date.
  const std::string sample = strings.say("dobble.tagline");
  if (std::exchange(named_as_, sample) == sample) return;
  int own_pictures = 0;
  for (size_t i = 0; i < keys_.size(); ++i) {
    if (entries_[i].is_named) continue;
    const std::string rest = keys_[i].substr(1);
    names_[i] = keys_[i][0] == 'b'   ? strings.say(concat({"dobble.picture.", rest}))
                : keys_[i][0] == 'p' ? strings.say("dobble.own_picture", {{"number", ++own_pictures}})
                                     : rest;
  }
}

void Gallery::fetch_one(Ui& ui, int index) {
  Entry& entry = entries_[index];
  const std::string* bytes = entry.bytes ? nullptr : ui.host.resource(resource_of(keys_[index]));
  if (!bytes) return;
  entry.bytes = *bytes;
  --waiting_;
  entry.is_named = bytes->size() > kSymbolHeader + kMaskBytes;
  if (entry.is_named) names_[index] = bytes->substr(kSymbolHeader + kMaskBytes);
  if (!bytes->empty()) return;
  problem_ = Phrase(keys_[index][0] == 'p' ? "dobble.pictures_elsewhere" : "dobble.pictures_failed");
  ui.host.forget(resource_of(keys_[index]));
}

bool Gallery::fetch(Ui& ui) {
  name_all(ui);
  for (int index = 0; index < count_of(keys_) && !is_ready(); ++index) fetch_one(ui, index);
  return is_ready();
}

void Gallery::fetch(Ui& ui, const Card& symbols) {
  name_all(ui);
  for (const int symbol : symbols) fetch_one(ui, symbol - 1);
}

bool Gallery::has(const Card& symbols) const {
  return std::ranges::all_of(symbols, [this](int symbol) { return entries_[symbol - 1].bytes.has_value(); });
}

std::string Gallery::list(const Card& card) const {
  return join_each(card, ", ", [this](int symbol) { return name(symbol); });
}

const Shape& Gallery::shape(int symbol) {
  Entry& entry = entries_[symbol - 1];
  if (!entry.shape) {
    std::string bytes = entry.bytes.value_or("");
    bytes.resize(std::max(bytes.size(), kSymbolHeader));
    entry.shape = std::make_unique<Shape>(std::string_view(bytes).substr(kSymbolHeader, kMaskBytes),
                                          static_cast<uint8_t>(bytes[2]) / 255.f);
  }
  return *entry.shape;
}

void Gallery::draw(Ui& ui, int symbol, Point centre, float side, float angle) const {
  const std::optional<std::string>& bytes = entries_[symbol - 1].bytes;
  if (!bytes) return;
  if (const PictureId picture = picture_in(*bytes)) {
    ui.paint.picture(picture, centre, side, angle);
    return;
  }
  ui.paint.disc(centre, side / 2, kNavy);
  ui.paint.text(centre, concat({std::min(symbol, other_face(symbol))}),
                {std::max(std::round(side / 20) * 8, 8.f), true}, kWhite);
}

}  // namespace kavics::dobble
