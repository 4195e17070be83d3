def greeting() -> str:
    return "¡Hola!"
