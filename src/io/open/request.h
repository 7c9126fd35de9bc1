#pragma once

// What passes between the importer and its host: the page's worker, the command, or a test.

#include <string>
#include <string_view>
#include <vector>

#include "core/progress.h"
#include "core/source_mesh.h"

namespace shadelab {

/// Where the host can look for a file that it didn't list.
enum class Surroundings : uint8_t { None, Disk, Web };

struct ListedFile {
    std::string path;
    uint64_t size = 0;
};

/// What the user gave.
struct Selection {
    std::string name;  ///< What to call it until its model is known.
    std::vector<ListedFile> files;
    Surroundings surroundings = Surroundings::None;
    std::string url;  ///< If the model is there, `files` are only side files.
};

struct ImportOptions {
    bool isTogether = false;  ///< The setting `model.together`.
    int longestTextureSide =
        4096;  ///< 0 leaves textures unread, for a host that only asks which files are used.
    Progress progress = ignoreProgress;
    /// A name that is not ASCII, in lower case and with its accents composed. Hosts have Unicode's tables at
    /// hand, and they would double the size of the download.
    std::function<std::string(const std::string&)> foldName;
};

/// Each says what `Reply::arrays` is to hold.
enum class Need : uint8_t {
    Nothing,  ///< The importer is done.
    File,     ///< The listed file number `index`: its bytes.
    Place,    ///< What is at `path`, from the file `referrer` if there is one: its bytes, and `Reply::path`.
    Folder,  ///< The files in and under the folder of `referrer`: their paths, with a zero byte between them.
    Image,   ///< `bytes` decoded: width and height as 32-bit integers, then the pixels as `Image` has them.
    Draco,   ///< `bytes` decoded: 32-bit indices, then the values of each of `attributes`, packed.
    Step,    ///< `bytes` tessellated, in the arrays that io/cad.h lists.
    Iges,
};

struct DracoAttribute {
    uint32_t id = 0;
    uint32_t componentType = 0;  ///< As glTF numbers them.
};

struct Request {
    Need need = Need::Nothing;
    size_t index = 0;
    std::string path, referrer;  ///< `path` is a URL on the web, and has forward slashes on a disk.
    std::string name;            ///< Of a side file, for the progress bar.
    uint64_t mostBytes = 0;      ///< The host stops reading a place once it has more.
    std::string_view bytes;
    std::vector<DracoAttribute> attributes;
};

enum class Outcome : uint8_t {
    Supplied,
    Absent,
    Withheld,  ///< The file may be there, but the local server doesn't hand it out.
    TooLarge,  ///< It has at least `Reply::size` bytes.
    Failed,    ///< `Reply::problem` says why.
    FailedForNow,
};

struct Reply {
    Outcome outcome = Outcome::Supplied;
    std::vector<std::string> arrays;
    std::string path;  ///< Where the file was found, after any redirection.
    std::string problem;
    uint64_t size = 0;
};

/// A side file that a model asked for.
struct SideFileUse {
    std::vector<std::string> urls;  ///< Where it is looked for on the web, from `referrer`.
    std::string referrer;
    std::string path;  ///< Where it was found, if it was.
    bool isWithheld = false;
};

struct ImportedModel {
    std::string name;
    SourceMesh mesh;  ///< With its textures, ready for `prepareModel`.
    std::vector<std::string> warnings;
};

/// Why nothing opened. The message starts with the file's name.
struct ImportFailure {
    std::string message;
    bool isRetryable = false;
    bool lacksModel = false;  ///< Only side files were given, and their model may follow.
};

}  // namespace shadelab
