import { useState } from 'react';
import type { DOMAttributes, DragEvent } from 'react';

interface FileDrop {
  isOver: boolean;
  handlers: Pick<DOMAttributes<HTMLElement>, 'onDragOver' | 'onDragLeave' | 'onDrop'>;
}

/** Takes files and folders. Dragged text is left to the fields. */
export function useFileDrop(onDrop: (transfer: DataTransfer) => void): FileDrop {
  const [isOver, setOver] = useState(false);
  return {
    isOver,
    handlers: {
      onDragOver: (event) => setOver(claimFiles(event)),
      onDragLeave({ currentTarget, relatedTarget }) {
        if (!currentTarget.contains(relatedTarget as Node | null)) setOver(false);
      },
      onDrop(event) {
        setOver(false);
        if (claimFiles(event)) onDrop(event.dataTransfer);
      },
    },
  };
}

function claimFiles(event: DragEvent): boolean {
  if (!event.dataTransfer.types.includes('Files')) return false;
  event.preventDefault();
  event.stopPropagation();
  return true;
}
