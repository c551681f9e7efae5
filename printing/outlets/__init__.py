"""Cards as image files: for any use, for a print service, or for Tabletop Simulator."""

from printing.outlets.export import Exported, export_images

__all__ = ["Exported", "export_images"]
