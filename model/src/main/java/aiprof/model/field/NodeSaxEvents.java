package aiprof.model.field;

import jakarta.xml.bind.Unmarshaller;
import org.xml.sax.InputSource;
import org.xml.sax.SAXException;
import org.xml.sax.helpers.AttributesImpl;
import org.xml.sax.helpers.XMLFilterImpl;

/** A checked tree as the SAX events of a document. */
final class NodeSaxEvents extends XMLFilterImpl {
    private static final String INTERNED_NAMES = "http://xml.org/sax/features/string-interning";

    private final JaxbValueAdapter values = new JaxbValueAdapter();
    private final AttributesImpl attributes = new AttributesImpl();
    private final FieldNode root;
    private FieldNode current;

    NodeSaxEvents(FieldNode root) {
        this.root = root;
        this.current = root;
    }

    /** Makes the unmarshaller attach the source node to each value and field group. */
    void attachTo(Unmarshaller unmarshaller) {
        unmarshaller.setAdapter(values);
        unmarshaller.setListener(new Unmarshaller.Listener() {
            @Override
            public void beforeUnmarshal(Object target, Object parent) {
                if (target instanceof FieldGroup fieldGroup) {
                    fieldGroup.attach(current);
                }
            }
        });
    }

    /** The field table's names are interned, which spares JAXB from interning each one at every use. */
    @Override
    public boolean getFeature(String name) {
        return name.equals(INTERNED_NAMES);
    }

    @Override
    public void setFeature(String name, boolean value) {
        // Ignored: the events do not depend on features, as getFeature reports.
    }

    @Override
    public void parse(InputSource unused) throws SAXException {
        startDocument();
        feed(root);
        endDocument();
    }

    private void feed(FieldNode node) throws SAXException {
        Field field = node.field();
        String name = field.boundName();
        if (name.isEmpty()) {
            return;
        }
        current = node;
        attributes.clear();
        if (field.childMatching() == ChildMatching.ATTRIBUTES) {
            for (FieldNode child : node.children()) {
                String attribute = child.field().boundName();
                attributes.addAttribute("", attribute, attribute, "CDATA", values.ticketFor(child));
            }
        }
        startElement("", name, name, attributes);
        if (field.shape() == ContentShape.SCALAR || field.shape() == ContentShape.SERIES) {
            char[] ticket = values.ticketFor(node).toCharArray();
            characters(ticket, 0, ticket.length);
        } else if (field.childMatching() != ChildMatching.ATTRIBUTES) {
            for (FieldNode child : node.children()) {
                feed(child);
            }
        }
        endElement("", name, name);
    }
}
