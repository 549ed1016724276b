package aiprof.model.workspace;

import aiprof.model.field.FieldNode;
import aiprof.model.field.Located;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** What has been worked out from one workspace, so that each piece of work is done once. Threads may share it. */
public final class DerivedDataCache {
    private final Workspace workspace;
    private final Map<Object, Entry> entries = new ConcurrentHashMap<>();

    /** Files with one viewpoint resolve every name alike, so they share what follows from a profile's references. */
    private record ScopedKey(Class<?> kind, FieldNode source, List<Object> viewpoint) {
        /** Written out for the same reason as {@link aiprof.model.source.SourceRange#equals}. */
        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof ScopedKey key
                    && kind == key.kind
                    && source.equals(key.source)
                    && viewpoint.equals(key.viewpoint);
        }

        @Override
        public int hashCode() {
            return source.hashCode();
        }
    }

    /** Its value is made outside the map's lock, since a map refuses to compute one entry while it computes another. */
    private static final class Entry {
        private final Set<String> asked = new HashSet<>();
        private @Nullable Object value;

        synchronized Object get(Supplier<?> maker) {
            if (value == null) {
                value = Objects.requireNonNull(maker.get());
            }
            return value;
        }
    }

    DerivedDataCache(Workspace workspace) {
        this.workspace = workspace;
    }

    <T> T shared(Class<T> kind, Supplier<T> maker) {
        return kind.cast(entries.computeIfAbsent(kind, unused -> new Entry()).get(maker));
    }

    <T> T derived(Class<T> kind, Located source, ReferenceScope scope, Function<ReferenceScope, T> maker) {
        Entry entry =
                entries.computeIfAbsent(new ScopedKey(kind, source.node(), scope.viewpoint()), unused -> new Entry());
        T value = kind.cast(entry.get(() -> maker.apply(scope.recording(entry.asked::add))));
        scope.replayLookups(entry.asked);
        return value;
    }

    /** Keeps what an earlier version of the mod derived from its own profiles, unless that looked up an affected resource. */
    public void keepUnaffected(DerivedDataCache earlier, Set<String> affected) {
        earlier.entries.forEach((key, entry) -> {
            if (key instanceof ScopedKey scoped
                    && workspace
                            .entryOf(scoped::source)
                            .filter(file -> !file.isBase())
                            .isPresent()
                    && Collections.disjoint(affected, entry.asked)) {
                entries.putIfAbsent(key, entry);
            }
        });
    }
}
