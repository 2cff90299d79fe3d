package gateway

func (r router) importRoutes() {}
