package aiprof.model.tree;

import aiprof.model.source.Origin;
import aiprof.model.source.SourceFile;

/** Where an element stands. */
public sealed interface Place {
    /** The whole element. */
    Origin extent();

    /** The start tag. */
    Origin tag();

    /** What stands between the tags, or the start tag where nothing does. */
    Origin value();

    /** An element in the text of an XML file, which can be edited there. */
    record Written(SourceFile file, int start, int contentStart, int contentEnd, int end) implements Place {
        @Override
        public Origin extent() {
            return new Origin(file, start, end);
        }

        @Override
        public Origin tag() {
            return new Origin(file, start, contentStart);
        }

        @Override
        public Origin value() {
            return contentStart == contentEnd ? tag() : new Origin(file, contentStart, contentEnd);
        }

        /** Whether it is written {@code <X />}, which OniSplit does not always read as {@code <X></X>}. */
        public boolean isSelfClosing() {
            return contentStart == end;
        }
    }

    /** An element with no text of its own: from a binary file, a patch's directive, a default or the command line. */
    record Derived(Origin tag, Origin value) implements Place {
        public Derived(Origin origin) {
            this(origin, origin);
        }

        @Override
        public Origin extent() {
            return tag;
        }
    }
}
