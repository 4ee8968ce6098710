#include "runtime/c/boundary.h"

namespace duskline::c {

DusklineStatus Boundary::explain(DusklineStatus otherwise) noexcept {
    const auto keep = [this](DusklineStatus status, std::string_view cause) {
        std::size_t size = std::min(cause.size(), message_.size() - 1);
        while (size < cause.size() && size > 0 && (cause[size] & 0xc0) == 0x80)
            --size; // Not in the middle of a character.
        message_[cause.copy(message_.data(), size)] = '\0';
        return status;
    };
    try {
        throw;
    } catch (const NotFound& error) {
        return keep(DusklineNotFound, error.what());
    } catch (const StaleHandle& error) {
        return keep(DusklineStaleHandle, error.what());
    } catch (const BadArgument& error) {
        return keep(DusklineBadArgument, error.what());
    } catch (const std::bad_alloc&) {
        return keep(DusklineOutOfMemory, "out of memory");
    } catch (const std::exception& error) {
        return keep(otherwise, error.what());
    } catch (...) {
        return keep(otherwise, "a callback threw an exception");
    }
}

FileReader readerOf(const DusklineSource& source) {
    if (source.reader == nullptr)
        return {};
    return [read = source.reader, user = source.user](const std::string& path) {
        DusklineFile file;
        const bool exists = read(user, path.c_str(), &file);
        if (file.isCutShort)
            throw std::bad_alloc();
        return exists ? std::optional(std::move(file.bytes)) : std::nullopt;
    };
}

} // namespace duskline::c
