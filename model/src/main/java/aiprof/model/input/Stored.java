package aiprof.model.input;

import aiprof.model.resource.Resource;
import aiprof.model.xml.XmlDocument;
import java.util.function.Supplier;

/**
 * One resource of a file, not yet read. A level or an index holds many.
 *
 * @param name what the file calls it; its content may show that its tag is missing
 * @param document its elements, with no roots where they are not known
 * @param outline whether it comes from an index without values
 */
public record Stored(
        String name,
        Placement placement,
        Supplier<Resource> resource,
        Supplier<XmlDocument> document,
        boolean outline) {
    public Stored(String name, Placement placement, Supplier<Resource> resource, Supplier<XmlDocument> document) {
        this(name, placement, resource, document, false);
    }
}
