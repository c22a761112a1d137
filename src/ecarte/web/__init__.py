"""The card table's server. Its public interface is HTTP, not Python."""
