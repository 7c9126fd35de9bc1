// An image by itself, as a user's texture is.

#include <utility>

#include "io/image/decode.h"
#include "io/image/shrink.h"
#include "state.h"

namespace shadelab::bridge {

/// Where to put the file's bytes.
EXPORT char* reserveImageFile(size_t size) {
    return makeRoom(work().imageFile, size);
}

/// Decodes that file. The value is false when that is the browser's job.
EXPORT Json<"boolean"> readImage() {
    const std::string file = std::exchange(work().imageFile, {});
    const Result<bool> isBrowsers = isForBrowser(file);
    if (!isBrowsers) return fail(isBrowsers.error());
    if (!*isBrowsers) {
        Result<Image> decoded = decodeImage(file);
        if (!decoded) return fail(decoded.error());
        work().image = std::move(*decoded);
    }
    return JsonWriter().boolean(!*isBrowsers);
}

EXPORT Status checkImageSides(int width, int height) {
    return checkImageSize(width, height);
}

/// Where to put the pixels of an image that the browser decoded.
EXPORT Rgba8* reserveImage(int width, int height) {
    work().image = {{width, height}, std::vector<Rgba8>(size_t(width) * height)};
    return work().image.pixels.data();
}

/// The value is the image's size, and its pixels are the one array.
EXPORT Json<"Size"> fitImage(int longestSide) {
    Image& image = work().image;
    image = shrinkToFit(std::move(image), longestSide);
    work().arrays = {std::as_writable_bytes(std::span(image.pixels))};
    return JsonWriter().vector(image.size);
}

}  // namespace shadelab::bridge
